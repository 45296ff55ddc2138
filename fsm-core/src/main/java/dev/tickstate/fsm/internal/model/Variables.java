package dev.tickstate.fsm.internal.model;

import java.util.Map;

/** A machine's extended state, in whatever object plain guards and actions expect it. */
public interface Variables {
  Map<Object, Object> map();
}

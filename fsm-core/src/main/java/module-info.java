/** Statecharts for games, and the loop, input, text, saves and replays that go with them. */
module dev.tickstate.fsm {
  requires transitive spring.statemachine.core;
  requires transitive spring.messaging;
  requires transitive org.jspecify;
  requires com.google.common;
  requires org.apache.commons.io;
  requires org.reactivestreams;
  requires reactor.core;
  requires spring.beans;
  requires spring.core;
  requires spring.expression;

  exports dev.tickstate.fsm;
  exports dev.tickstate.fsm.input;
  exports dev.tickstate.fsm.loop;
  exports dev.tickstate.fsm.menu;
  exports dev.tickstate.fsm.save;
  exports dev.tickstate.fsm.sim;
  exports dev.tickstate.fsm.task;
  exports dev.tickstate.fsm.text;
  exports dev.tickstate.fsm.tools;
  exports dev.tickstate.fsm.world;
}

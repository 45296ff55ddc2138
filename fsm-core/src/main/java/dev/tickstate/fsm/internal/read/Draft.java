package dev.tickstate.fsm.internal.read;

import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.internal.model.Observer;
import dev.tickstate.fsm.internal.model.Running;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.statemachine.action.Action;
import org.springframework.statemachine.guard.Guard;

/** What a configuration and its fragments declared, in order, before any check. */
final class Draft {
  final List<Block> blocks = new ArrayList<>();
  final List<Link> links = new ArrayList<>();
  final Map<Object, String> fragments = new HashMap<>();
  final List<Function<Running, Observer>> observers = new ArrayList<>();
  /** For wall-clock timers; 0 if the caller stated none. */
  int ticksPerSecond;

  @Nullable
  String machineId;

  /** One call of {@code withStates()}. */
  static final class Block {
    final Map<Object, Member> members = new LinkedHashMap<>();

    @Nullable
    Object parent;

    @Nullable
    String region;

    @Nullable
    Object initial;

    final List<Act> onInitial = new ArrayList<>();
  }

  /** A state or pseudostate, by its id in the outermost chart. */
  static final class Member {
    final Object id;
    final Scope scope;
    final Object localId;
    final List<Act> onEntry = new ArrayList<>();
    final List<Act> doActions = new ArrayList<>();
    final List<Object> deferred = new ArrayList<>();
    final List<Act> onExit = new ArrayList<>();
    StateKind kind = StateKind.STATE;

    Member(Scope scope, Object localId) {
      this.id = scope.hostId(localId);
      this.scope = scope;
      this.localId = localId;
    }
  }

  enum Form {
    EXTERNAL,
    INTERNAL,
    LOCAL,
    CHOICE,
    FORK,
    JOIN,
    ENTRY,
    EXIT,
    HISTORY
  }

  /** A transition, or one branch of a choice. */
  static final class Link {
    final Form form;
    final Scope scope;
    final List<Object> sources;
    final List<Object> targets = new ArrayList<>();
    final List<Act> actions = new ArrayList<>();

    @Nullable
    Object event;

    @Nullable
    Guard<?, ?> guard;

    @Nullable
    Period period;

    @Nullable
    Place place;

    @Nullable
    String name;
    /** Why it cannot run; reported once its source is known, whatever the order of the calls. */
    @Nullable
    String refusal;

    Link(Form form, Scope scope, List<Object> sources) {
      this.form = form;
      this.scope = scope;
      this.sources = sources;
    }
  }

  /** A timer in Spring's milliseconds. */
  record Period(long millis, boolean repeats) {}

  /** An action, with the one that Spring calls if it throws. */
  record Act(Scope scope, Action<?, ?> action, @Nullable Action<?, ?> onError) {}
}

package dev.tickstate.fsm.internal.read;

import dev.tickstate.fsm.ChartDefinition.Place;
import dev.tickstate.fsm.ChartException;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.internal.draft.Caller;
import dev.tickstate.fsm.internal.draft.Draft;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Refusal;
import dev.tickstate.fsm.internal.plain.SpringCode;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.statemachine.StateContext;
import org.springframework.statemachine.StateMachine;
import org.springframework.statemachine.action.Action;
import org.springframework.statemachine.config.StateMachineFactory;
import org.springframework.statemachine.config.builders.StateMachineStateConfigurer;
import org.springframework.statemachine.config.configurers.StateConfigurer;
import reactor.core.publisher.Mono;

/** Records one {@code withStates()} block. */
final class StateRecorder<S, E> implements StateConfigurer<S, E> {
  private final Root<S, E> root;
  private final Draft.Level block = new Draft.Level();
  private final @Nullable Place place = Caller.place();

  /** What a configuration's {@code configure(states)} is given. */
  record Root<S, E>(Draft draft, Object configuration)
      implements StateMachineStateConfigurer<S, E> {
    @Override
    public StateConfigurer<S, E> withStates() {
      return new StateRecorder<>(this);
    }
  }

  private StateRecorder(Root<S, E> root) {
    this.root = root;
    root.draft.levels.add(block);
  }

  private Draft.State member(S state) {
    return block.states.computeIfAbsent(ChartReader.id(state), id -> new Draft.State(id, place));
  }

  private StateConfigurer<S, E> mark(S state, StateKind kind) {
    Draft.State member = member(state);
    if (member.kind != StateKind.STATE && member.kind != kind) {
      throw Refusal.of(
          "State %s is declared as both %s and %s. Keep one.",
          state, Node.words(member.kind), Node.words(kind));
    }
    member.kind = kind;
    return this;
  }

  private StateConfigurer<S, E> add(
      List<Draft.Action> list, @Nullable Action<S, E> action, @Nullable Action<S, E> onError) {
    if (action != null) {
      list.add(new Draft.Action(SpringCode.of(action, onError), Caller.place()));
    }
    return this;
  }

  private static ChartException refuseSubmachine(Object state) {
    return Refusal.of(
        "State %s holds a separately built machine. Use Fragment.mount or parent() instead.",
        state);
  }

  @Override
  public StateMachineStateConfigurer<S, E> and() {
    return root;
  }

  @Override
  public StateConfigurer<S, E> initial(S initial) {
    Object id = member(initial).id;
    if (block.initial != null && !block.initial.equals(id)) {
      throw Refusal.of(
          "Both %s and %s are initial in one withStates() block. Keep one.", block.initial, id);
    }
    block.initial = id;
    return this;
  }

  @Override
  public StateConfigurer<S, E> initial(S initial, @Nullable Action<S, E> action) {
    initial(initial);
    return add(block.onInitial, action, null);
  }

  @Override
  public StateConfigurer<S, E> parent(@Nullable S state) {
    block.parent = state;
    return this;
  }

  @Override
  public StateConfigurer<S, E> region(String id) {
    block.region = id;
    return this;
  }

  @Override
  public StateConfigurer<S, E> state(S state) {
    member(state);
    return this;
  }

  @Override
  public StateConfigurer<S, E> state(S state, StateMachine<S, E> submachine) {
    throw refuseSubmachine(state);
  }

  @Override
  public StateConfigurer<S, E> state(S state, StateMachineFactory<S, E> submachine) {
    throw refuseSubmachine(state);
  }

  @Override
  public StateConfigurer<S, E> state(
      S state, @Nullable Collection<? extends Action<S, E>> actions) {
    if (actions != null) {
      actions.forEach(action -> stateDo(state, action));
    }
    return state(state);
  }

  @Override
  public StateConfigurer<S, E> state(S state, @Nullable Action<S, E> action) {
    return stateDo(state, action);
  }

  @Override
  public StateConfigurer<S, E> state(
      S state,
      @Nullable Collection<? extends Action<S, E>> entry,
      @Nullable Collection<? extends Action<S, E>> exit) {
    if (entry != null) {
      entry.forEach(action -> stateEntry(state, action));
    }
    if (exit != null) {
      exit.forEach(action -> stateExit(state, action));
    }
    return state(state);
  }

  @Override
  public StateConfigurer<S, E> state(
      S state, @Nullable Action<S, E> entry, @Nullable Action<S, E> exit) {
    stateEntry(state, entry);
    return stateExit(state, exit);
  }

  @Override
  @SuppressWarnings("unchecked")
  public StateConfigurer<S, E> state(S state, E @Nullable ... deferred) {
    if (deferred != null) {
      member(state).deferred.addAll(List.of(deferred));
    }
    return state(state);
  }

  @Override
  public StateConfigurer<S, E> stateDo(S state, @Nullable Action<S, E> action) {
    return add(member(state).afterEntry, action, null);
  }

  @Override
  public StateConfigurer<S, E> stateDo(S state, Action<S, E> action, Action<S, E> error) {
    return add(member(state).afterEntry, action, error);
  }

  @Override
  public StateConfigurer<S, E> stateDoFunction(
      S state, Function<StateContext<S, E>, Mono<Void>> action) {
    return stateDo(state, ChartReader.immediate(action));
  }

  @Override
  public StateConfigurer<S, E> stateEntryFunction(
      S state, Function<StateContext<S, E>, Mono<Void>> action) {
    return stateEntry(state, ChartReader.immediate(action));
  }

  @Override
  public StateConfigurer<S, E> stateExitFunction(
      S state, Function<StateContext<S, E>, Mono<Void>> action) {
    return stateExit(state, ChartReader.immediate(action));
  }

  @Override
  public StateConfigurer<S, E> stateEntry(S state, @Nullable Action<S, E> action) {
    return add(member(state).onEntry, action, null);
  }

  @Override
  public StateConfigurer<S, E> stateEntry(S state, Action<S, E> action, Action<S, E> error) {
    return add(member(state).onEntry, action, error);
  }

  @Override
  public StateConfigurer<S, E> stateExit(S state, @Nullable Action<S, E> action) {
    return add(member(state).onExit, action, null);
  }

  @Override
  public StateConfigurer<S, E> stateExit(S state, Action<S, E> action, Action<S, E> error) {
    return add(member(state).onExit, action, error);
  }

  @Override
  public StateConfigurer<S, E> states(Set<S> states) {
    // Set.of and HashSet have no order that survives a restart, and diagrams need one.
    boolean ordered = states instanceof LinkedHashSet || states instanceof SortedSet;
    Stream<S> all = ordered ? states.stream() : states.stream().sorted(StateRecorder::compare);
    all.forEach(this::member);
    return this;
  }

  @SuppressWarnings("EnumOrdinal")
  private static int compare(Object left, Object right) {
    int byType = typeOf(left).getName().compareTo(typeOf(right).getName());
    if (byType != 0) {
      return byType;
    }
    return left instanceof Enum<?> first && right instanceof Enum<?> second
        ? Integer.compare(first.ordinal(), second.ordinal())
        : left.toString().compareTo(right.toString());
  }

  private static Class<?> typeOf(Object state) {
    return state instanceof Enum<?> constant ? constant.getDeclaringClass() : state.getClass();
  }

  @Override
  public StateConfigurer<S, E> end(S end) {
    return mark(end, StateKind.FINAL);
  }

  @Override
  public StateConfigurer<S, E> choice(S choice) {
    return mark(choice, StateKind.CHOICE);
  }

  @Override
  public StateConfigurer<S, E> junction(S junction) {
    return mark(junction, StateKind.CHOICE);
  }

  @Override
  public StateConfigurer<S, E> fork(S fork) {
    return mark(fork, StateKind.FORK);
  }

  @Override
  public StateConfigurer<S, E> join(S join) {
    return mark(join, StateKind.JOIN);
  }

  @Override
  public StateConfigurer<S, E> history(S history, History type) {
    return mark(history, type == History.DEEP ? StateKind.DEEP_HISTORY : StateKind.SHALLOW_HISTORY);
  }

  @Override
  public StateConfigurer<S, E> entry(S entry) {
    return mark(entry, StateKind.ENTRY_POINT);
  }

  @Override
  public StateConfigurer<S, E> exit(S exit) {
    return mark(exit, StateKind.EXIT_POINT);
  }
}

package dev.tickstate.fsm.internal.draft;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.tickstate.fsm.ChartDefinition.Action;
import dev.tickstate.fsm.ChartDefinition.Place;
import dev.tickstate.fsm.ChartTask.Kind;
import dev.tickstate.fsm.internal.model.Rating;
import dev.tickstate.fsm.task.Task;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A task as its author wrote it, before any check. Each change makes a copy. */
@SuppressWarnings("unchecked")
public final class TaskDraft<C> implements Task<C> {
  record Test(String name, Predicate<Object> code) {}

  final Kind kind;
  final List<Task<?>> children;
  List<Test> tests = List.of();
  List<Action<Object>> startActions = List.of();
  List<Action<Object>> cancelActions = List.of();
  /** The ticks or the count, and for a random pause the most ticks as well. */
  int[] amounts = {};

  @Nullable
  String name;

  /** The game's function, of the type that its kind calls. */
  @Nullable
  Object code;

  @Nullable
  Object event;

  @Nullable
  Rating rating;

  @Nullable
  Consumer<Object> onStart;

  @Nullable
  Consumer<Object> onCancel;

  @Nullable
  Place place;

  private TaskDraft(Kind kind, List<Task<?>> children, @Nullable Place place) {
    this.kind = kind;
    this.children = children;
    this.place = place;
  }

  public static <C> TaskDraft<C> of(Kind kind, Task<?>... children) {
    return new TaskDraft<>(kind, List.of(children), Caller.place());
  }

  public static <C> TaskDraft<C> calling(Kind kind, String name, Object code) {
    TaskDraft<C> task = of(kind);
    task.name = requireNonNull(name);
    task.code = requireNonNull(code);
    return task;
  }

  private <D> TaskDraft<D> changed(Consumer<TaskDraft<D>> change) {
    TaskDraft<D> copy = new TaskDraft<>(kind, children, place);
    copy.tests = tests;
    copy.amounts = amounts;
    copy.name = name;
    copy.code = code;
    copy.event = event;
    copy.rating = rating;
    copy.onStart = onStart;
    copy.onCancel = onCancel;
    copy.startActions = startActions;
    copy.cancelActions = cancelActions;
    change.accept(copy);
    return copy;
  }

  public TaskDraft<C> withAmounts(int... numbers) {
    return changed(copy -> copy.amounts = numbers);
  }

  public TaskDraft<C> withEvent(Object named) {
    return changed(copy -> copy.event = named);
  }

  @Override
  public <D extends C> Task<D> when(String testName, Predicate<? super D> test) {
    Test added = new Test(requireNonNull(testName), (Predicate<Object>) requireNonNull(test));
    return changed(copy ->
        copy.tests = ImmutableList.<Test>builder().addAll(tests).add(added).build());
  }

  @Override
  public Task<C> weight(double weight) {
    return changed(copy -> copy.rating = Rating.fixed(false, weight));
  }

  @Override
  public <D extends C> Task<D> weight(String weightName, ToDoubleFunction<? super D> weight) {
    return changed(copy -> copy.rating = Rating.computed(false, weightName, weight));
  }

  @Override
  public Task<C> score(double score) {
    return changed(copy -> copy.rating = Rating.fixed(true, score));
  }

  @Override
  public <D extends C> Task<D> score(String scoreName, ToDoubleFunction<? super D> score) {
    return changed(copy -> copy.rating = Rating.computed(true, scoreName, score));
  }

  @Override
  public <D extends C> Task<D> onStart(Consumer<? super D> action) {
    return withStart(Optional.empty(), action);
  }

  @Override
  public <D extends C> Task<D> onStart(String actionName, Consumer<? super D> action) {
    return withStart(Optional.of(actionName), action);
  }

  @Override
  public <D extends C> Task<D> onCancel(Consumer<? super D> action) {
    return withCancel(Optional.empty(), action);
  }

  @Override
  public <D extends C> Task<D> onCancel(String actionName, Consumer<? super D> action) {
    return withCancel(Optional.of(actionName), action);
  }

  private <D> Task<D> withStart(Optional<String> actionName, Consumer<?> action) {
    return changed(copy -> {
      copy.onStart = both(onStart, action);
      copy.startActions = described(startActions, actionName);
    });
  }

  private <D> Task<D> withCancel(Optional<String> actionName, Consumer<?> action) {
    return changed(copy -> {
      copy.onCancel = both(onCancel, action);
      copy.cancelActions = described(cancelActions, actionName);
    });
  }

  private static List<Action<Object>> described(
      List<Action<Object>> earlier, Optional<String> actionName) {
    var added = new Action<>(actionName, Optional.empty(), Optional.empty(), Optional.empty());
    return ImmutableList.<Action<Object>>builder().addAll(earlier).add(added).build();
  }

  private static Consumer<Object> both(@Nullable Consumer<Object> earlier, Consumer<?> added) {
    Consumer<Object> later = (Consumer<Object>) requireNonNull(added);
    return earlier == null ? later : earlier.andThen(later);
  }

  @Override
  public Task<C> at(Place written) {
    return changed(copy -> copy.place = requireNonNull(written));
  }
}

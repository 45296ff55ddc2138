package dev.tickstate.fsm.internal.model;

import dev.tickstate.fsm.ChartDefinition;
import dev.tickstate.fsm.ChartState;
import dev.tickstate.fsm.ChartTask;
import dev.tickstate.fsm.task.Status;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** A task at one place in one state's tree. */
@SuppressWarnings("unchecked")
public final class TaskNode implements ChartTask<Object, Object> {
  public static final int NO_AMOUNT = -1;
  private static final int LEAVES_SUMMARISED = 4;

  public final Node owner;
  public final Kind kind;
  public final int index;

  public TaskNode[] children = {};
  public @Nullable String name;
  public int amount = NO_AMOUNT;
  public int maxAmount = NO_AMOUNT;
  public @Nullable Object event;
  public @Nullable String eventName;
  public @Nullable Rating rating;
  public ChartDefinition.@Nullable Place place;
  public List<String> conditionNames = List.of();
  public List<ChartDefinition.Action<Object>> startActions = List.of();
  public List<ChartDefinition.Action<Object>> cancelActions = List.of();

  // The game's code. Which of these a task has depends on its kind.
  public Predicate<Object>[] conditions = (Predicate<Object>[]) new Predicate<?>[0];
  public @Nullable Function<Object, Status> step;
  public @Nullable Consumer<Object> action;
  public @Nullable Predicate<Object> test;
  public @Nullable ToIntFunction<Object> ticks;
  public @Nullable Consumer<Object> onStart;
  public @Nullable Consumer<Object> onCancel;

  /** Where in a machine's row it keeps its progress, or {@link Area#NO_SLOT} if it has none. */
  public int slot = Area.NO_SLOT;

  public TaskNode(Node owner, Kind kind, int index) {
    this.owner = owner;
    this.kind = kind;
    this.index = index;
  }

  public boolean runsChildrenTogether() {
    return kind == Kind.PARALLEL || kind == Kind.RACE;
  }

  /** Whether it has progress of its own to keep while it runs. A cooldown's outlives the run. */
  boolean keepsProgress() {
    return switch (kind) {
      case TASK, ACTION, CONDITION, WAIT_UNTIL, SEND, INVERT, ALWAYS_SUCCEED, ALWAYS_FAIL -> false;
      case COOLDOWN -> false;
      default -> true;
    };
  }

  /** Returns itself and all that is inside it, parents first. */
  public List<TaskNode> all() {
    List<TaskNode> found = new ArrayList<>();
    collect(found);
    return found;
  }

  private void collect(List<TaskNode> found) {
    found.add(this);
    for (TaskNode child : children) {
      child.collect(found);
    }
  }

  /** Returns the first few names in the tree, for a state's box. */
  String summary() {
    List<String> names = all().stream()
        .filter(task -> task.kind == Kind.TASK || task.kind == Kind.ACTION)
        .map(task -> String.valueOf(task.name))
        .distinct()
        .toList();
    if (children.length == 0 || names.isEmpty()) {
      return toString();
    }
    return kindInWords() + " of "
        + String.join(", ", names.subList(0, Math.min(names.size(), LEAVES_SUMMARISED)))
        + (names.size() > LEAVES_SUMMARISED ? " and more" : "");
  }

  public String kindInWords() {
    return kind.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  /** Returns its kind and what it calls, without the numbers and conditions that get tuned. */
  public String identity() {
    String subject = name == null ? eventName : name;
    return subject == null ? kindInWords() : kindInWords() + " " + subject;
  }

  @Override
  public Kind kind() {
    return kind;
  }

  @Override
  public ChartState<Object, Object> state() {
    return owner.definition();
  }

  @Override
  public int index() {
    return index;
  }

  @Override
  public Optional<String> name() {
    return Optional.ofNullable(name);
  }

  @Override
  public OptionalInt amount() {
    return amount == NO_AMOUNT ? OptionalInt.empty() : OptionalInt.of(amount);
  }

  @Override
  public OptionalInt maxAmount() {
    return maxAmount == NO_AMOUNT ? OptionalInt.empty() : OptionalInt.of(maxAmount);
  }

  @Override
  public Optional<Object> event() {
    return Optional.ofNullable(event);
  }

  @Override
  public List<String> conditions() {
    return conditionNames;
  }

  @Override
  public List<ChartDefinition.Action<Object>> startActions() {
    return startActions;
  }

  @Override
  public List<ChartDefinition.Action<Object>> cancelActions() {
    return cancelActions;
  }

  @Override
  public Optional<ChartDefinition.Weight> weight() {
    return Optional.ofNullable(rating).map(Rating::described);
  }

  @Override
  public List<ChartTask<Object, Object>> children() {
    return Definition.typed(Arrays.asList(children));
  }

  @Override
  public List<ChartTask<Object, Object>> flattened() {
    return Definition.typed(all());
  }

  @Override
  public Optional<ChartDefinition.Place> place() {
    return Optional.ofNullable(place);
  }

  @Override
  public String toString() {
    String words = switch (kind) {
      case TASK, ACTION -> String.valueOf(name);
      case CONDITION -> name + "?";
      default -> identity();
    };
    return words
        + (amount == NO_AMOUNT ? "" : " " + amount)
        + (maxAmount == NO_AMOUNT ? "" : " to " + maxAmount)
        + (conditionNames.isEmpty() ? "" : " [" + String.join(" and ", conditionNames) + "]")
        + (rating == null ? "" : " " + rating);
  }
}

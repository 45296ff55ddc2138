package dev.tickstate.pagesets;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import dev.tickstate.fsm.input.Command;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.MenuCommand;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The frozen form of a page of any kind.
 *
 * @param capture on a page that waits for any control, the events that the control leads to
 */
record Sheet(
    PageView.Kind kind,
    Content content,
    List<Entry> entries,
    List<Binding> bindings,
    @Nullable Asking asking,
    @Nullable Function<Control, List<PageEvent>> capture) {
  static final List<MenuCommand> ACTIONS =
      List.copyOf(EnumSet.range(MenuCommand.ACTION_1, MenuCommand.ACTION_8));

  /** Picking an entry runs its action and then sends its event. */
  record Entry(Item item, PageEvent event, Runnable action) {}

  /** A command outside the list; without an event it is ignored. */
  record Binding(Command command, @Nullable PageEvent event) {}

  record Asking(
      Question<?> question,
      @Nullable Object defaultAnswer,
      boolean clearsOnBack,
      @Nullable TextRules textRules) {}

  Sheet(
      PageView.Kind kind,
      Content content,
      List<Entry> entries,
      List<Binding> bindings,
      @Nullable Asking asking) {
    this(kind, content, entries, bindings, asking, null);
  }

  static List<Entry> number(List<Entry> entries, List<Binding> bindings) {
    Deque<MenuCommand> free = new ArrayDeque<>(ACTIONS);
    bindings.forEach(binding -> free.removeIf(binding.command()::equals));
    entries.forEach(entry -> free.removeIf(action -> action.equals(entry.item().command())));
    return entries.stream()
        .map(entry -> entry.item().command() != null || free.isEmpty()
            ? entry
            : new Entry(entry.item().withCommand(free.remove()), entry.event(), entry.action()))
        .toList();
  }

  Question<?> question() {
    return requireNonNull(asking).question();
  }

  Optional<TextRules> textRules() {
    return Optional.ofNullable(asking).map(Asking::textRules);
  }

  boolean isClearable() {
    return asking != null && (asking.clearsOnBack() || !bindings.isEmpty());
  }

  boolean accepts(Object answer) {
    return textRules()
        .map(rules -> answer instanceof String text && rules.accepts(text))
        .orElseGet(() -> indexOf(answer) >= 0);
  }

  /** Returns the enabled entry that gives this answer, or -1. */
  int indexOf(Object answer) {
    PageEvent choice = PageEvent.choice(answer);
    return find(entry -> entry.item().enabled() && entry.event().equals(choice));
  }

  int find(Predicate<Entry> test) {
    return Iterables.indexOf(entries, test::test);
  }

  /** Returns what ATTACK takes before the player changes anything. */
  Optional<Object> suggestion(Answers answers) {
    return asking == null
        ? Optional.empty()
        : Stream.<Object>concat(
                answers.find(question()).stream(),
                Optional.ofNullable(asking.defaultAnswer()).stream())
            .filter(this::accepts)
            .findFirst();
  }

  boolean binds(Command command) {
    return bindings.stream().anyMatch(binding -> binding.command().equals(command));
  }

  /** Returns the event of a command that picks no entry, if it has one. */
  Optional<PageEvent> eventOf(Command command) {
    for (Binding binding : bindings) {
      if (binding.command().equals(command)) {
        return Optional.ofNullable(binding.event());
      }
    }
    if (command.equals(MenuCommand.MENU)) {
      return Optional.of(PageEvent.HOME);
    } else if (command.equals(MenuCommand.BACK)) {
      return Optional.of(
          asking != null && asking.clearsOnBack() ? PageEvent.PREVIOUS_CLEAR : PageEvent.PREVIOUS);
    } else if (kind != PageView.Kind.STATIC) {
      return Optional.empty();
    } else if (command.equals(MenuCommand.MOVE_WEST)) {
      return Optional.of(PageEvent.PREVIOUS);
    }
    return command instanceof MenuCommand menu && menu.isMove()
        ? Optional.empty()
        : Optional.of(PageEvent.NEXT);
  }

  Stream<PageEvent> events() {
    return Stream.concat(
        entries.stream().map(Entry::event),
        bindings.stream().flatMap(binding -> Optional.ofNullable(binding.event()).stream()));
  }
}

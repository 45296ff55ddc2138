package dev.tickstate.pagesets;

import dev.tickstate.fsm.input.Command;
import dev.tickstate.fsm.input.MenuCommand;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The faults of one page, reported with its place. */
record SheetChecks(String set, int index, Sheet sheet) {
  void checkCommands() {
    Set<Command> seen = new LinkedHashSet<>();
    Stream.concat(
            sheet.entries().stream()
                .flatMap(entry -> Optional.ofNullable(entry.item().command()).stream()),
            sheet.bindings().stream().map(Sheet.Binding::command))
        .forEach(command -> {
          require(
              !isReserved(command),
              command.name() + " has a fixed meaning on this kind of page; bind another command");
          require(
              seen.add(command), command.name() + " is bound twice; give each use its own command");
        });
    if (sheet.asking() == null) {
      sheet
          .events()
          .forEach(event ->
              require(!needsQuestion(event), event.kind() + " needs a question; use a PromptPage"));
    }
  }

  /** Live pages are excused: their data may be empty today, or may have lost the default. */
  void checkFixedContent() {
    if (sheet.kind() == PageView.Kind.MENU || sheet.kind() == PageView.Kind.PROMPT) {
      require(
          !sheet.entries().isEmpty(),
          "it has nothing to choose; add an item, or make it a live page");
    }
    Sheet.Asking asking = sheet.asking();
    if (asking != null && asking.defaultAnswer() != null) {
      require(
          sheet.accepts(asking.defaultAnswer()),
          "the default '" + asking.defaultAnswer() + "' is not an answer that it takes");
    }
  }

  void checkQuestion(Set<String> asked) {
    if (sheet.asking() != null) {
      require(
          asked.add(sheet.question().name()),
          "an earlier page also asks '" + sheet.question()
              + "'; give each its own question and name");
    }
  }

  void checkTargets(Set<String> sets) {
    sheet
        .events()
        .filter(event -> event.ownSet().isEmpty())
        .filter(event -> event.target().filter(name -> !sets.contains(name)).isPresent())
        .findFirst()
        .ifPresent(event -> {
          throw fault(event.kind() + " names the unknown set '" + event.target().orElseThrow()
              + "'; the tree has " + sets);
        });
  }

  private boolean isReserved(Command command) {
    boolean navigates = command.equals(MenuCommand.MENU) || command.equals(MenuCommand.BACK);
    return (navigates && sheet.kind() != PageView.Kind.STATIC)
        || (command.equals(MenuCommand.ATTACK) && sheet.asking() != null);
  }

  private static boolean needsQuestion(PageEvent event) {
    return event.answer().isPresent()
        || event.equals(PageEvent.CLEAR)
        || event.equals(PageEvent.PREVIOUS_CLEAR);
  }

  private void require(boolean sound, String problem) {
    if (!sound) {
      throw fault(problem);
    }
  }

  private PageSetException fault(String problem) {
    return new PageSetException(set, index, sheet.content().header(), problem);
  }
}

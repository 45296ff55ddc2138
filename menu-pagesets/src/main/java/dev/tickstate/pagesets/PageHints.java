package dev.tickstate.pagesets;

import dev.tickstate.fsm.input.Command;
import dev.tickstate.fsm.input.Device;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.menu.MenuFrame.Hint;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The controls worth showing at the foot of the current page. */
final class PageHints {
  private final SetStack sets;
  private final TextResolver texts;
  private final Sheet sheet;
  private final List<Hint> hints = new ArrayList<>();

  PageHints(SetStack sets, TextResolver texts) {
    this.sets = sets;
    this.texts = texts;
    this.sheet = sets.sheet();
  }

  List<Hint> list() {
    if (sheet.capture() != null) {
      add(MenuCommand.MENU, Phrase.CANCEL);
      return List.copyOf(hints);
    }
    Cursor cursor = sets.top().cursor();
    boolean typing = sheet.kind() == PageView.Kind.TEXT && texts.device() == Device.KEYBOARD;
    if (sheet.kind() == PageView.Kind.TEXT) {
      if (!typing) {
        addPair(MenuCommand.MOVE_NORTH, MenuCommand.MOVE_SOUTH, Phrase.LETTER);
        add(MenuCommand.MOVE_EAST, Phrase.ADD);
        add(MenuCommand.MOVE_WEST, Phrase.ERASE);
      }
      add(MenuCommand.ATTACK, Phrase.ACCEPT);
    } else if (!sheet.entries().isEmpty()) {
      addPair(MenuCommand.MOVE_NORTH, MenuCommand.MOVE_SOUTH, Phrase.MOVE);
      if (cursor.isOnValue()) {
        addPair(MenuCommand.MOVE_WEST, MenuCommand.MOVE_EAST, Phrase.CHANGE);
      } else {
        add(MenuCommand.ATTACK, Phrase.SELECT);
      }
    }
    sheet.bindings().stream()
        .filter(binding -> PageEvent.CLEAR.equals(binding.event()))
        .forEach(binding -> add(binding.command(), Phrase.CLEAR));
    boolean erases = typing && !cursor.text().isEmpty();
    boolean canGoBack = sets.hasParent() || sets.hasPreviousPage() || sets.closesAtRoot();
    if (canGoBack && !erases && !sheet.binds(MenuCommand.BACK)) {
      add(MenuCommand.BACK, Phrase.BACK);
    }
    if (canGoBack && (sets.hasPreviousPage() || erases) && !sheet.binds(MenuCommand.MENU)) {
      add(MenuCommand.MENU, Phrase.LEAVE);
    }
    return List.copyOf(hints);
  }

  private void add(Command command, Phrase label) {
    if (isFree(command) && !onlyTypes(command)) {
      texts
          .glyph(command)
          .ifPresent(glyph -> hints.add(new Hint(glyph, texts.plain(label), Optional.of(command))));
    }
  }

  private void addPair(Command one, Command opposite, Phrase label) {
    String glyphs = Stream.of(one, opposite)
        .filter(this::isFree)
        .flatMap(move -> texts.glyph(move).stream())
        .collect(Collectors.joining("/"));
    if (!glyphs.isEmpty()) {
      hints.add(new Hint(glyphs, texts.plain(label), Optional.empty()));
    }
  }

  private boolean onlyTypes(Command command) {
    return sheet.kind() == PageView.Kind.TEXT
        && texts.bindings().controlsOf(command).stream()
            .filter(control -> control.device() == texts.device())
            .limit(1)
            .anyMatch(control -> control instanceof Key key && key.typesText());
  }

  private boolean isFree(Command command) {
    return sheet.find(entry -> command.equals(entry.item().command())) < 0;
  }
}

package dev.tickstate.pagesets;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.InputEvent;
import dev.tickstate.fsm.input.InputTracker;
import dev.tickstate.fsm.input.MouseButton;
import dev.tickstate.fsm.text.CellGrid;
import dev.tickstate.fsm.text.Style;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Translations;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Works a navigator through real controls, drawing after every tick as a game does. */
final class Player {
  final Navigator menus;
  final List<String> heard = new ArrayList<>();
  final Translations texts = new Translations(Locale.ENGLISH);
  final InputTracker tracker = new InputTracker(60);
  CellGrid screen = new CellGrid(80, 25);
  Bindings bindings = Bindings.menu();

  Player(Engine engine, PageSet root, PageSet... others) {
    menus = Navigator.start(PageTree.of(root, others), engine);
    menus.addListener(new NavigatorListener() {
      @Override
      public void onRootExit(String set, boolean completed) {
        heard.add((completed ? "completed " : "left ") + set);
      }

      @Override
      public void onRefused() {
        heard.add("refused");
      }
    });
    draw();
  }

  static Player on(Page<?>... pages) {
    return new Player(Engine.COMPILED, PageSet.of("root", pages));
  }

  Player tap(Control... controls) {
    for (Control control : controls) {
      tracker.accept(InputEvent.press(control));
      tracker.accept(InputEvent.release(control));
      ticks(1);
    }
    return this;
  }

  Player send(InputEvent event) {
    tracker.accept(event);
    return ticks(1);
  }

  Player type(String text) {
    return send(new InputEvent.Typed(text));
  }

  Player pointAt(String text) {
    int row = rowOf(text);
    return send(new InputEvent.PointerMoved(screen.line(row).indexOf(text) + 0.5, row + 0.5));
  }

  Player click(String text) {
    return pointAt(text).tap(MouseButton.LEFT);
  }

  Player ticks(int count) {
    for (int i = 0; i < count; i++) {
      menus.tick(tracker.tick(bindings));
    }
    return draw();
  }

  Player resize(int columns, int rows) {
    screen = new CellGrid(columns, rows);
    return draw();
  }

  Player draw() {
    menus.draw(screen, Theme.MIDNIGHT, texts);
    return this;
  }

  int rowOf(String text) {
    return IntStream.range(0, screen.rows())
        .filter(row -> screen.line(row).contains(text))
        .findFirst()
        .orElseThrow(() -> new AssertionError("No '" + text + "' on\n" + screen));
  }

  Style styleOf(String text) {
    int row = rowOf(text);
    return screen.styleAt(screen.line(row).indexOf(text), row);
  }

  PageView view() {
    return menus.view(texts);
  }

  String header() {
    return view().heading().plain();
  }

  String highlighted() {
    return PageView.plain(view().options().get(view().highlight().orElseThrow()).label());
  }

  String shown() {
    return screen.toString();
  }
}

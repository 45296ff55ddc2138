package dev.tickstate.demo.superjack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.demo.DemoDriver;
import dev.tickstate.demo.app.Launch;
import dev.tickstate.demo.superjack.table.Box;
import dev.tickstate.demo.superjack.table.Spot;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.save.SaveFile;
import dev.tickstate.superjack.Card;
import dev.tickstate.superjack.Player;
import dev.tickstate.superjack.Position;
import dev.tickstate.superjack.Prompt;
import dev.tickstate.superjack.Superjack;
import dev.tickstate.superjack.SuperjackView;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/** Sits at the table in the whole demo, and works it through its controls alone. */
final class TablePlayer implements AutoCloseable {
  private static final int PATIENCE_FRAMES = 20_000;

  final DemoDriver demo;

  TablePlayer(Path dataDir, Engine engine, long seed) {
    this(DemoDriver.start("superjack", new Launch(engine, seed, dataDir)));
  }

  TablePlayer(DemoDriver demo) {
    this.demo = demo;
    if (text().contains("I know the rules")) {
      demo.tap(Key.ESCAPE);
    }
  }

  /** Starts from a position, by way of a saved game. */
  static TablePlayer at(Path dataDir, Opponent opponent, Position position) {
    save(dataDir, opponent, position);
    return new TablePlayer(dataDir, Engine.COMPILED, 1).settle();
  }

  static void save(Path dataDir, Opponent opponent, Position position) {
    SaveFile.of(dataDir.resolve("superjack/game.json"), Duel.format(Engine.COMPILED))
        .save(Optional.of(new Duel(position.start(Engine.COMPILED), opponent, 1, List.of())));
  }

  SuperjackScene scene() {
    return (SuperjackScene) demo.scene();
  }

  Sitting sitting() {
    return scene().sitting().orElseThrow();
  }

  Superjack game() {
    return sitting().duel().game();
  }

  SuperjackView view() {
    return game().view(Player.ONE);
  }

  /** Lets the bot and the automatic passes run, without drawing, until a person is wanted. */
  TablePlayer settle() {
    Input nothing = Input.of();
    for (int frame = 0; sitting().isWaiting(); frame++) {
      assertThat(frame).as("frames spent waiting").isLessThan(PATIENCE_FRAMES);
      scene().tick(nothing, Duration.ZERO);
      if (frame > 200) {
        LockSupport.parkNanos(2_000_000);
      }
    }
    demo.frames(1);
    return this;
  }

  TablePlayer tap(Control... controls) {
    for (Control control : controls) {
      demo.tap(control);
      if (!demo.isInMenu() && scene().sitting().isPresent()) {
        settle();
      }
    }
    return this;
  }

  /** Clicks cards such as {@code QH} or {@code P2:KS} in turn. */
  TablePlayer click(String... cards) {
    Arrays.stream(cards).forEach(card -> click(Spot.of(Card.of(Player.ONE, card))));
    return this;
  }

  /** Clicks near the left edge, which stays clear in an overlapping row. */
  TablePlayer click(Spot spot) {
    Box box = sitting()
        .focus()
        .places()
        .boxOf(spot)
        .orElseThrow(() -> new AssertionError("No " + spot + " in\n" + text()));
    demo.click(box.x() + 8, box.y() + 10);
    return settle();
  }

  /** Opens a lesson from the table, by way of the menus. */
  TablePlayer takeLesson(Lesson lesson) {
    tap(Key.ESCAPE, Key.DOWN, Key.DOWN, Key.ENTER);
    for (int row = 0; row < lesson.ordinal(); row++) {
      tap(Key.DOWN);
    }
    return tap(Key.ENTER);
  }

  TablePlayer option(int index) {
    return click(new Spot.OnOption(index));
  }

  /** Goes to combat with everyone, and passes until the damage has landed. */
  TablePlayer attackWithEveryone() {
    if (view().prompt() != Prompt.ATTACK) {
      tap(Key.SPACE);
    }
    tap(Key.SPACE, Key.SPACE);
    return text().contains("Last chance") ? tap(Key.SPACE) : this;
  }

  String text() {
    return demo.text();
  }

  @Override
  public void close() {
    demo.close();
  }
}

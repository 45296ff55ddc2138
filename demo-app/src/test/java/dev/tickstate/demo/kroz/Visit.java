package dev.tickstate.demo.kroz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.demo.DemoDriver;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.kroz.Difficulty;
import dev.tickstate.kroz.Kroz;
import dev.tickstate.kroz.KrozSettings;
import dev.tickstate.kroz.KrozView;
import dev.tickstate.kroz.Prompt;
import dev.tickstate.kroz.dungeon.DungeonSet;
import java.nio.file.Path;
import java.util.Optional;

/** A visit to the Kroz scene with no window. */
final class Visit implements AutoCloseable {
  final DemoDriver driver;

  /** Opens Kroz on its main menu. */
  Visit(Path dataDir) {
    driver = DemoDriver.start("kroz", dataDir).tap(Key.ENTER);
  }

  /** Moves down the menu to the item that contains a text, and picks it. */
  Visit choose(String label) {
    return highlight(label).tap(Key.ENTER);
  }

  Visit highlight(String label) {
    for (int tries = 0; tries < 60 && !isHighlighted(label); tries++) {
      tap(Key.DOWN);
    }
    assertThat(isHighlighted(label)).as("%s in:%n%s", label, text()).isTrue();
    return this;
  }

  /** Begins a set through the menus with their defaults, and dismisses the level's prompt. */
  Visit begin(String title) {
    return choose("Begin").choose(title).tap(Key.ENTER, Key.ENTER, Key.ENTER).settle();
  }

  /** Plays these maps with no hints and plenty of everything, skipping the menus. */
  Visit play(String... maps) {
    DungeonSet set = DungeonSet.fromText("test", Dungeons.set("Test", maps));
    scene().start(KrozSettings.of(set).withDifficulty(Difficulty.SECRET));
    return settle();
  }

  Visit tap(Control... controls) {
    driver.tap(controls);
    return this;
  }

  /** Walks east, reading whatever appears on the way. */
  Visit east(int steps) {
    for (int i = 0; i < steps; i++) {
      tap(Key.RIGHT).settle();
    }
    return this;
  }

  /** Waits out animations and dismisses messages, until the player can move or the game is over. */
  Visit settle() {
    driver.frames(Kroz.STRIDE);
    for (int tries = 0; tries < 600 && isPlaying() && !view().isReady(); tries++) {
      if (view().prompt().isPresent()) {
        tap(Key.ENTER);
      }
      driver.frames(1);
    }
    return isPlaying() ? this : pause();
  }

  /** Waits until the page that follows a game takes the arrow keys. */
  Visit pause() {
    driver.frames(KrozScreens.SETTLING_TICKS);
    return this;
  }

  boolean isPlaying() {
    return scene().view().isPresent();
  }

  KrozView view() {
    return scene().view().orElseThrow();
  }

  Optional<Prompt.Kind> prompt() {
    return view().prompt().map(Prompt::kind);
  }

  String text() {
    return driver.text();
  }

  @Override
  public void close() {
    driver.close();
  }

  private KrozScene scene() {
    return (KrozScene) driver.scene();
  }

  private boolean isHighlighted(String label) {
    return text().lines().anyMatch(line -> line.contains("►") && line.contains(label));
  }
}

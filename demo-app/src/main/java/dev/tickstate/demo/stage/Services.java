package dev.tickstate.demo.stage;

import dev.tickstate.demo.sound.Sound;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.loop.Pauses;
import dev.tickstate.fsm.save.ResilientSave;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.fsm.sim.Game;
import dev.tickstate.fsm.sim.Simulation;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Translations;
import java.nio.file.Path;
import java.util.function.UnaryOperator;

/** All that a scene may use of the demo around it. */
public interface Services {
  Engine engine();

  /**
   * Returns the seed for a new game: first the one from the command line, then a new one each time.
   */
  long nextSeed();

  Sound sound();

  /** Returns the texts of every attraction, in the player's language. */
  Translations translations();

  Preferences preferences();

  /** Applies a change at once, and saves it. */
  void changePreferences(UnaryOperator<Preferences> change);

  /** Uses that language and those volumes, unsaved, until the next preview or change. */
  void preview(Preferences trial);

  default Theme theme() {
    return preferences().theme();
  }

  /** Returns the defaults, with whatever the player changed in {@code bindings/NAME.json}. */
  Bindings bindings(String name, Bindings defaults);

  /** Saves an attraction's bindings, which its next scene will get. */
  void changeBindings(Attraction attraction, Bindings changed);

  /** Returns the folder for all saved files. It may not exist yet. */
  Path dataDir();

  /** Returns a save at a path inside {@link #dataDir()}, whose failures become notices. */
  <T> ResilientSave<T> stored(String file, SaveFormat<T> format);

  /** Shows a translated line over any scene for a few seconds. */
  void notice(String text);

  /** Returns the holds under which a scene gets {@code tickPaused} in place of {@code tick}. */
  Pauses pauses();

  /** Returns whether the demo itself holds a pause, having lost focus or a gamepad. */
  boolean isInterrupted();

  /** Leaves this scene for another attraction's. */
  void open(String attraction);

  /** Leaves this scene for an attraction's unfinished game. */
  void resume(String attraction);

  /** Leaves this scene for the title menu. */
  void showMenu();

  void quit();

  /**
   * Records a game that was just started, for {@code --record} and for a crash. Step the result;
   * read from either.
   */
  <T, I, V, E> Simulation<I, V, E> recordStart(
      Game<T, I, V, E> game, long seed, T settings, Simulation<I, V, E> fresh);

  /** As {@link #recordStart}, for a game that was restored from a save. */
  <T, I, V, E> Simulation<I, V, E> recordRunning(
      Game<T, I, V, E> game, Simulation<I, V, E> running);
}

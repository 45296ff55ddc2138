package dev.tickstate.demo.kroz;

import com.google.common.base.Ascii;
import dev.tickstate.kroz.dungeon.DungeonSet;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/**
 * The ten classic games, oldest first, under the names that {@code import-kroz} gives their sets.
 */
enum Classic {
  C1("Caverns of Kroz", 40),
  D1("Dungeons of Kroz", 30),
  K1("Kingdom of Kroz", 25),
  R("Return to Kroz", 20),
  T("Temple of Kroz", 20),
  F("The Final Crusade of Kroz", 25),
  LA("The Lost Adventures of Kroz", 75),
  K2("Kingdom of Kroz II", 25),
  C2("Caverns of Kroz II", 40),
  D2("Dungeons of Kroz II", 30);

  final String title;
  final int levels;

  Classic(String title, int levels) {
    this.title = title;
    this.levels = levels;
  }

  /**
   * Returns the game that a set was imported from. It goes by the title, which outlasts a renaming.
   */
  static Optional<Classic> of(DungeonSet set) {
    String title = set.title(Locale.ENGLISH);
    return Arrays.stream(values()).filter(game -> game.title.equals(title)).findFirst();
  }

  String setName() {
    return Ascii.toLowerCase(name());
  }
}

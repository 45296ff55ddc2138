package dev.tickstate.kroz.internal.classic;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import dev.tickstate.kroz.dungeon.Tile;

/**
 * Where each classic game keeps its levels. What its program adds to them is in the resource of the
 * same name: the start of a set file, then keys for single levels.
 */
public enum ClassicGame {
  K1("KROZTRLI/SHAREWAR/KINGDOM", 33, 33, "TITLE3.INC", "", "LEVELS3.INC"),
  K2("KROZTRLI/KINGDOM", 255, 74, "KINGDOM3.INC", "KINGDOM5.INC", "KINGDOM2.INC", "KINGDOM1.INC"),
  D1("KROZTRLI/SHAREWAR/DUNGEONS", 32, 32, "TITLE.INC", "", "LEVELS2.INC"),
  D2("KROZTRLI/DUNGEON", 37, 32, "DUNGEON3.INC", "", "DUNGEON2.INC", "DUNGEON1.INC"),
  C1("KROZTRLI/SHAREWAR/CAVERNS", 24, 29, "TITLE1.INC", "", "LEVELS.INC"),
  C2("KROZTRLI/CAVERNS", 37, 29, "CAVERNS3.INC", "", "CAVERNS2.INC", "CAVERNS1.INC"),
  LA("LOSTKROZ/MASTER", 255, 74, "LOST3.TIT", "LOST5.MOV", "LOST2.LEV", "LOST2B.LEV", "LOST1.LEV"),
  R("SUPERKZ/RETURN", 64, 64, "RETURN.TIT", "RETURN.PAS", "RETURN.LEV"),
  T("SUPERKZ/TEMPLE", 64, 64, "TEMPLE.TIT", "TEMPLE.PAS", "TEMPLE.LEV"),
  F("SUPERKZ/FINAL", 67, 67, "CRUSADE.TIT", "CRUSADE.PAS", "CRUSADE.LEV");

  final String folder;

  /** How many counts of a random level the game reads. */
  final int countFields;

  /** The file with the story and history pages. */
  final String titleFile;

  /** The file with the tablets' texts, or empty. */
  final String tabletFile;

  final ImmutableList<String> levelFiles;
  private final int highestId;

  ClassicGame(
      String folder,
      int highestId,
      int countFields,
      String titleFile,
      String tabletFile,
      String... levelFiles) {
    this.folder = folder;
    this.highestId = highestId;
    this.countFields = countFields;
    this.titleFile = titleFile;
    this.tabletFile = tabletFile;
    this.levelFiles = ImmutableList.copyOf(levelFiles);
  }

  public String setName() {
    return Ascii.toLowerCase(name());
  }

  /** Returns whether this game draws the tile for its character, rather than a lettered wall. */
  boolean knows(Tile tile) {
    return tile == Tile.AMULET
        ? this == LA
        : tile.id() <= highestId || tile == Tile.PLAYER || tile == Tile.TEXT;
  }
}

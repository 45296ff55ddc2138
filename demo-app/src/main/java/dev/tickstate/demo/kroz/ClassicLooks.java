package dev.tickstate.demo.kroz;

import com.google.common.base.Splitter;
import dev.tickstate.kroz.dungeon.Tile;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The characters and colours in which each classic game drew its tiles on a colour screen. */
final class ClassicLooks {
  /**
   * The slow, medium and fast monsters of the games that change them, from that level on. Two
   * levels of the Final Crusade draw one kind as a blank.
   */
  private static final Map<Classic, Map<Integer, String>> MONSTERS = Map.of(
      Classic.LA, monsters("1 ÄÖΩ, 61 ÄÖ☺, 66 ÄÖΩ"),
      Classic.R,
          monsters(
              "1 ÄÖΩ, 3 ÜöΩ, 5 ÄÖΩ, 7 ÄöΩ, 9 ÜÖΩ, 11 ÄöΩ, 13 ÅÖΩ, 15 ÄöΩ, 17 ÄÖ○, 19 ÅöΩ, 20 ÅÖ☺"),
      Classic.T,
          monsters(
              "1 ÄÖΩ, 3 ÜöΩ, 5 ÄÖΩ, 7 ■≡○, 9 ÜÖΩ, 11 ÅöΩ, 13 ÅÖΩ, 15 ÄöΩ, 17 ÄÖΩ, 19 ÅöΩ, 20 ÅÖΩ"),
      Classic.F,
          monsters(
              "1 ÄÖΩ, 3 ÜöΩ, 5 _ÖΩ, 7 ÄÖΩ, 9 ÜÖΩ, 11 ÅöΩ, 13 Äö_, 15 ÜÖ☺, 17 ÄÖΩ, 19 ÅöΩ, 20 ÅÖΩ, 21 ÄÖΩ, 22 ÅÖΩ"));

  private static final Set<Classic> FIRST_EDITIONS = Set.of(Classic.C1, Classic.D1, Classic.K1);
  private static final Set<Classic> SECOND_TRILOGY = Set.of(Classic.R, Classic.T, Classic.F);
  private static final int SANDY_LEVEL = 52;

  private ClassicLooks() {}

  /** Returns the look of every tile on a level whose gems and nuggets have drawn these colours. */
  static Map<Tile, Look> of(Classic game, int level, Ink gem, Ink nugget) {
    Map<Tile, Look> looks = new EnumMap<>(Tile.class);
    Arrays.stream(Tile.values()).forEach(tile -> looks.put(tile, usual(tile)));
    looks.put(Tile.GEM, new Look("♦", gem));
    looks.put(Tile.TREASURE, treasure(game));
    if (FIRST_EDITIONS.contains(game) || SECOND_TRILOGY.contains(game)) {
      looks.put(Tile.SLOW_MONSTER, new Look("Ä", Ink.RED));
      looks.put(Tile.MEDIUM_MONSTER, new Look("Ö", Ink.LIME));
      looks.put(Tile.FOREST, new Look("░", Ink.BROWN, Ink.GREEN));
      looks.put(Tile.TREE, new Look("▒", Ink.BROWN, Ink.GREEN));
    }
    if (game == Classic.LA || SECOND_TRILOGY.contains(game)) {
      looks.put(Tile.NUGGET, new Look("☼", nugget));
    }
    if (game == Classic.LA && level == SANDY_LEVEL) {
      looks.put(Tile.FLOOR, new Look("·", Ink.BROWN));
    }
    if (FIRST_EDITIONS.contains(game)) {
      looks.put(Tile.PLAYER, new Look("☺", Ink.YELLOW, Ink.MAROON));
      looks.put(Tile.CHEST, new Look("☼", Ink.YELLOW, Ink.MAROON));
      looks.put(Tile.INVISIBILITY, new Look("○", Ink.GREEN));
      looks.put(Tile.POWER_RING, new Look("☻", Ink.BLUE, Ink.MAROON));
      looks.put(Tile.WATER, new Look("░ ", Ink.BLUE, Ink.NAVY));
      looks.put(Tile.NUGGET, new Look("*", nugget));
      looks.put(Tile.TEXT, new Look("A", gem == Ink.BROWN ? Ink.GROUND : gem, Ink.BROWN));
    }
    changeMonsters(looks, new TreeMap<>(MONSTERS.getOrDefault(game, Map.of())).floorEntry(level));
    return looks;
  }

  private static void changeMonsters(
      Map<Tile, Look> looks, Map.@Nullable Entry<Integer, String> change) {
    if (change != null) {
      for (Tile monster : List.of(Tile.SLOW_MONSTER, Tile.MEDIUM_MONSTER, Tile.FAST_MONSTER)) {
        String pose = change.getValue().substring(monster.rank() - 1, monster.rank());
        looks.computeIfPresent(
            monster,
            (any, look) -> look.poses().startsWith(pose) ? look : new Look(pose, look.ink()));
      }
    }
  }

  private static Map<Integer, String> monsters(String changes) {
    return Splitter.on(", ").withKeyValueSeparator(' ').split(changes).entrySet().stream()
        .collect(Collectors.toUnmodifiableMap(
            change -> Integer.valueOf(change.getKey()),
            change -> change.getValue().replace('_', ' ')));
  }

  private static Look treasure(Classic game) {
    return switch (game) {
      case C1 -> new Look("♀", Ink.WHITE, Ink.GREEN);
      case D1, K1 -> new Look("τ", Ink.WHITE, Ink.NAVY);
      case R, T -> new Look("♣", Ink.WHITE);
      case F -> new Look("♥", Ink.WHITE, Ink.MAROON);
      case LA -> new Look("■■ ", Ink.WHITE, Ink.PURPLE);
      case D2 -> new Look("⌡⌡ ", Ink.WHITE, Ink.PURPLE);
      case K2, C2 -> new Look("♀♀ ", Ink.WHITE, Ink.PURPLE);
    };
  }

  /** Returns a tile as Kingdom of Kroz II drew it. A blank among the poses makes it blink. */
  private static Look usual(Tile tile) {
    return switch (tile) {
      case SLOW_MONSTER -> new Look("ÄA", Ink.RED);
      case MEDIUM_MONSTER -> new Look("Öö", Ink.LIME);
      case FAST_MONSTER -> new Look("Ω", Ink.BLUE);
      case WALL, OPENING_WALL_A, OPENING_WALL_B -> new Look("█", Ink.BROWN);
      case OPENING_WALL_C -> new Look("█", Ink.SILVER);
      case TEXT -> new Look("A", Ink.WHITE, Ink.BROWN);
      case SPELL_BLOCK, MOVING_WALL -> new Look("▓", Ink.BROWN);
      case OPEN_SPELL_A, OPEN_SPELL_B, OPEN_SPELL_C -> new Look("⌂", Ink.CYAN);
      case ELECTRIC_WALL -> new Look("X", Ink.RED, Ink.MAROON);
      case WATER -> new Look("≈", Ink.BLUE, Ink.NAVY);
      case LAVA -> new Look("▓", Ink.RED, Ink.MAROON);
      case PIT -> new Look("░", Ink.SILVER);
      case FOREST -> new Look("█", Ink.GREEN);
      case TREE, MESSAGE_TREE -> new Look("♣", Ink.BROWN, Ink.GREEN);
      case DOOR -> new Look("∞", Ink.TEAL, Ink.PURPLE);
      case KEY -> new Look("î", Ink.RED);
      case STAIRS -> new Look("≡≡ ", /* ink= */ Ink.GROUND, /* background= */ Ink.SILVER);
      case TELEPORT_TRAP -> new Look("∙", Ink.SILVER);
      case CHEST -> new Look("C", Ink.YELLOW, Ink.MAROON);
      case POWER_RING -> new Look("○", Ink.WHITE);
      case SLOW_SPELL -> new Look("Φ", Ink.CYAN);
      case SPEED_SPELL -> new Look("Θ", Ink.CYAN);
      case ZAP_SPELL -> new Look("▲", Ink.RED);
      case INVISIBILITY -> new Look("¡", Ink.GREEN);
      case BOMB -> new Look("¥", Ink.WHITE);
      case GENERATOR -> new Look("♠♠ ", Ink.YELLOW);
      case STATUE -> new Look("☺☺ ", Ink.WHITE);
      case TABLET -> new Look("■", Ink.BLUE);
      case AMULET -> new Look("♀♀ ", Ink.WHITE);
      case ROPE,
          ROPE_DROP_A,
          ROPE_DROP_B,
          ROPE_DROP_C,
          ROPE_DROP_D,
          ROPE_DROP_E,
          SPEAR_EAST,
          SPEAR_WEST -> new Look(Look.of(tile).poses(), Ink.SILVER);
      // Our own look of the rest is the classic one.
      default -> Look.of(tile);
    };
  }
}

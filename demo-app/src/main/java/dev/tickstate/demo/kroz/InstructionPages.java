package dev.tickstate.demo.kroz;

import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.kroz.KrozCommand;
import dev.tickstate.kroz.dungeon.Tile;
import dev.tickstate.pagesets.PageSet;
import dev.tickstate.pagesets.StaticPage;
import dev.tickstate.pagesets.Text;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** The rules, the controls, and a legend of the tiles as they look at the moment. */
final class InstructionPages {
  static final String NAME = "instructions";

  private static final List<Tile> FINDS = List.of(
      Tile.GEM,
      Tile.WHIP,
      Tile.TELEPORT_SCROLL,
      Tile.KEY,
      Tile.CHEST,
      Tile.POUCH,
      Tile.POWER_RING,
      Tile.NUGGET,
      Tile.AMULET,
      Tile.LETTER_K,
      Tile.TABLET);
  private static final List<Tile> MAGIC = List.of(
      Tile.SLOW_SPELL,
      Tile.SPEED_SPELL,
      Tile.FREEZE_SPELL,
      Tile.ZAP_SPELL,
      Tile.INVISIBILITY,
      Tile.BOMB,
      Tile.SPEAR_EAST,
      Tile.OPEN_SPELL_A,
      Tile.TUNNEL,
      Tile.TELEPORT_TRAP,
      Tile.ROPE,
      Tile.ROPE_DROP_A);
  private static final List<Tile> TERRAIN = List.of(
      Tile.WALL,
      Tile.BLOCK,
      Tile.MOVING_WALL,
      Tile.DOOR,
      Tile.FOREST,
      Tile.TREE,
      Tile.WATER,
      Tile.BOULDER,
      Tile.ELECTRIC_WALL,
      Tile.LAVA,
      Tile.PIT,
      Tile.GENERATOR,
      Tile.STATUE);
  private static final List<KrozCommand> ACTIONS = List.of(
      KrozCommand.WHIP,
      KrozCommand.TELEPORT,
      KrozCommand.PAUSE,
      KrozCommand.SAVE,
      KrozCommand.RESTORE,
      KrozCommand.QUIT,
      KrozCommand.SILENCE_HINTS,
      KrozCommand.RESET_HINTS);

  private final Services services;
  private final Supplier<Skin> skin;

  InstructionPages(Services services, Supplier<Skin> skin) {
    this.skin = skin;
    this.services = services;
  }

  PageSet set() {
    return PageSet.builder(NAME)
        .livePages(answers -> List.of(
            rules(),
            controls(),
            legend("finds", FINDS),
            legend("magic", MAGIC),
            legend("terrain", TERRAIN).blank().line("kroz.legend.hidden")))
        .build();
  }

  private StaticPage rules() {
    return StaticPage.of("kroz.rules.header")
        .line(Text.of("kroz.rules.1", glyph(Tile.STAIRS), glyph(Tile.TREASURE)))
        .blank()
        .line(Text.of(
            "kroz.rules.2",
            glyph(Tile.GEM),
            glyph(Tile.SLOW_MONSTER),
            glyph(Tile.MEDIUM_MONSTER),
            glyph(Tile.FAST_MONSTER)))
        .blank()
        .line(Text.of("kroz.rules.3", glyph(Tile.BLOCK)))
        .blank()
        .line(Text.of("kroz.rules.4", glyph(Tile.WHIP)))
        .blank()
        .line("kroz.rules.5");
  }

  private StaticPage controls() {
    Bindings bindings = Controls.of(services);
    StaticPage page = StaticPage.of("kroz.controls.header")
        .row(
            keys(
                bindings, KrozCommand.NORTH, KrozCommand.WEST, KrozCommand.SOUTH, KrozCommand.EAST),
            Text.of("kroz.controls.move"))
        .row(
            keys(
                bindings,
                KrozCommand.NORTH_WEST,
                KrozCommand.NORTH_EAST,
                KrozCommand.SOUTH_WEST,
                KrozCommand.SOUTH_EAST),
            Text.of("kroz.controls.diagonal"));
    ACTIONS.forEach(
        action -> page.row(keys(bindings, action), Text.of(Keys.of("kroz.controls", action))));
    return page.row(Text.glyph(MenuCommand.MENU), Text.of("kroz.controls.menu"))
        .blank()
        .line("kroz.controls.chord");
  }

  private static Text keys(Bindings bindings, KrozCommand... commands) {
    return Text.join(Arrays.stream(commands)
        .map(command -> Text.join(Text.glyph(command, bindings), Text.literal(" ")))
        .toArray(Text[]::new));
  }

  private StaticPage legend(String name, List<Tile> tiles) {
    StaticPage page = StaticPage.of("kroz.legend." + name);
    tiles.forEach(tile -> page.row(glyph(tile), Text.of(Keys.of("kroz.tile", tile))));
    return page;
  }

  private Text glyph(Tile tile) {
    return Names.glyph(skin.get().look(tile), skin.get().theme());
  }
}

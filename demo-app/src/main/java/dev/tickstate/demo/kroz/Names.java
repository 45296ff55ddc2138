package dev.tickstate.demo.kroz;

import com.google.common.base.Strings;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Translations;
import dev.tickstate.kroz.SavedGame;
import dev.tickstate.kroz.Stock;
import dev.tickstate.kroz.dungeon.Level;
import dev.tickstate.kroz.dungeon.Tile;
import dev.tickstate.pagesets.Text;
import java.util.List;

/** How levels, tiles and saved games are named on screen. */
final class Names {
  private Names() {}

  static String level(Level level, Translations texts) {
    return level
        .title(texts.language())
        .map(title -> texts.translate("kroz.level.titled", level.number(), title))
        .orElseGet(() -> texts.translate("kroz.level", level.number()));
  }

  /** Returns a tile as a page shows it, in one colour on the page's own background. */
  static Text glyph(Look look, Theme theme) {
    Ink ink = look.ink() == Ink.GROUND ? look.background() : look.ink();
    return Text.literal(look.poses().substring(0, 1)).withColor(ink.rgb(theme));
  }

  /** Returns tiles in a spaced row. */
  static Text glyphs(List<Tile> tiles, Theme theme) {
    return Text.join(tiles.stream()
        .map(tile -> Text.join(Text.literal(" "), glyph(Look.of(tile), theme), Text.literal(" ")))
        .toArray(Text[]::new));
  }

  /** Returns the gems, whips, scrolls and keys of a stock, each after its tile. */
  static Text stock(Stock stock) {
    return Text.join(
        amount(Tile.GEM, stock.gems()),
        amount(Tile.WHIP, stock.whips()),
        amount(Tile.TELEPORT_SCROLL, stock.teleports()),
        amount(Tile.KEY, stock.keys()));
  }

  private static Text amount(Tile tile, int amount) {
    return Text.literal(
        " " + Look.of(tile).poses() + Strings.padEnd(Integer.toString(amount), 3, ' '));
  }

  static String saved(SavedGame game, Translations texts) {
    return texts.translate(
        "kroz.slot.saved",
        game.settings().set().title(texts.language()),
        game.level(),
        Integer.toString(game.stock().score()));
  }
}

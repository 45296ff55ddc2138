package dev.tickstate.demo.kroz;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.fsm.text.Style;
import dev.tickstate.fsm.text.Surface;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.kroz.KrozView;
import dev.tickstate.kroz.Stock;
import dev.tickstate.kroz.dungeon.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One level of an imported game, with the tiles, border and sidebar that its own program drew. */
final class ClassicSkin implements Skin {
  private static final int LOW_GEMS = 10;
  private static final int USUAL_WHIP_POWER = 2;
  private static final int LEFT = 3;
  private static final int BOX_WIDTH = 7;

  /** The sixteen colours by their numbers on a DOS screen, which the games draw from. */
  private static final List<Ink> NUMBERED = List.of(Ink.values());

  private final Translator texts;
  private final Map<Tile, Look> looks;
  private final Style borderStyle;

  ClassicSkin(Classic game, int level, Translator texts) {
    // The games roll these colours at each level. Rolling from the level's number, and not from the
    // game's generator, keeps them through a restore and leaves the rules alone.
    var dice = new SeededRandom(1000L * game.title.hashCode() + level);
    // They also allow navy gems, which a level that always had them would make too hard to see.
    List<Ink> bright = new ArrayList<>(NUMBERED);
    bright.removeAll(List.of(Ink.GROUND, Ink.SLATE, Ink.NAVY));
    Ink gem = bright.remove(dice.between(0, bright.size() - 1));
    this.looks = ClassicLooks.of(game, level, gem, bright.get(dice.between(0, bright.size() - 1)));
    this.borderStyle = style(NUMBERED.get(dice.between(8, 15)), NUMBERED.get(dice.between(1, 7)));
    this.texts = texts;
  }

  @Override
  public Theme theme() {
    return Theme.CLASSIC;
  }

  @Override
  public Look look(Tile tile) {
    return requireNonNull(looks.get(tile));
  }

  @Override
  public void paintBorder(Surface border, KrozView view, boolean alarmed) {
    border.fill('▓', borderStyle);
  }

  @Override
  public void paintPanel(Surface panel, KrozView view, boolean hurting) {
    Stock stock = view.stock();
    int extraPower = stock.whipPower() - USUAL_WHIP_POWER;
    boolean blink = stock.gems() < LOW_GEMS && view.frame() / 20 % 3 == 0;
    panel.fill(' ', onPanel(Ink.WHITE));
    amount(panel, 0, "score", stock.score());
    amount(panel, 3, "level", view.level().number());
    amount(panel, 6, "gems", blink ? "" : stock.gems());
    amount(panel, 9, "whips", stock.whips() + (extraPower > 0 ? "+" + extraPower : ""));
    amount(panel, 12, "classic.teleports", stock.teleports());
    amount(panel, 15, "keys", stock.keys());
  }

  private void amount(Surface panel, int row, String name, Object amount) {
    Surface middle = panel.area(0, row, 2 * LEFT + BOX_WIDTH, 2);
    Style digits = style(Ink.MAROON, Ink.SILVER);
    middle.writeCentered(0, texts.translate("kroz.panel." + name), onPanel(Ink.YELLOW));
    middle.write(LEFT, 1, " ".repeat(BOX_WIDTH), digits);
    middle.writeCentered(1, amount.toString(), digits);
  }

  @Override
  public void paintKeys(Surface panel, List<Map.Entry<String, String>> keys) {
    int row = panel.rows() - keys.size();
    panel.write(
        LEFT, row - 1, texts.translate("kroz.panel.classic.options"), style(Ink.CYAN, Ink.MAROON));
    for (Map.Entry<String, String> key : keys) {
      // A key that is its word's initial is simply lit within the word.
      String word = key.getValue();
      String line = word.startsWith(key.getKey()) ? word : key.getKey() + " " + word;
      int left = Ints.constrainToRange(panel.columns() - line.length(), 0, LEFT);
      panel.write(left, row, line, onPanel(Ink.SILVER));
      panel.write(left, row++, key.getKey(), onPanel(Ink.WHITE));
    }
  }

  @Override
  public boolean speaksInBorder() {
    return true;
  }

  private Style onPanel(Ink ink) {
    return style(ink, Ink.NAVY);
  }

  private Style style(Ink ink, Ink background) {
    return ink.on(background, Theme.CLASSIC);
  }
}

package dev.tickstate.demo.kroz;

import dev.tickstate.fsm.text.Style;
import dev.tickstate.fsm.text.Surface;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Theme.Role;
import dev.tickstate.fsm.text.Translations;
import dev.tickstate.kroz.Effect;
import dev.tickstate.kroz.KrozView;
import dev.tickstate.kroz.Stock;
import dev.tickstate.kroz.dungeon.Tile;
import java.util.List;
import java.util.Map;

/** Our own look, in one of the themes: a border with the level's title, and a panel with spells. */
record ThemedSkin(Theme theme, Translations texts) implements Skin {
  private static final int LOW_GEMS = 5;

  @Override
  public Look look(Tile tile) {
    return Look.of(tile);
  }

  @Override
  public void paintBorder(Surface border, KrozView view, boolean alarmed) {
    Style style = Ink.WHITE.on(alarmed ? Ink.RED : Ink.NAVY, theme);
    border.fill(' ', style);
    border.writeCentered(0, " " + Names.level(view.level(), texts) + " ", style);
  }

  @Override
  public boolean speaksInBorder() {
    return false;
  }

  @Override
  public void paintPanel(Surface panel, KrozView view, boolean hurting) {
    Stock stock = view.stock();
    panel.fill(' ', theme.style(Role.BODY));
    panel.write(1, 1, texts.translate("kroz.panel.score"), theme.style(Role.MUTED));
    writeRight(panel, 2, Integer.toString(stock.score()), Role.HEADER);
    panel.write(1, 3, texts.translate("kroz.panel.level"), theme.style(Role.MUTED));
    writeRight(
        panel, 3, view.level().number() + "/" + view.settings().set().levels().size(), Role.HEADER);
    boolean alarm = hurting || (stock.gems() < LOW_GEMS && view.frame() / 20 % 2 == 0);
    amount(panel, 5, Tile.GEM, "gems", stock.gems(), alarm ? Role.WARNING : Role.BODY);
    amount(panel, 6, Tile.WHIP, "whips", stock.whips(), Role.BODY);
    amount(panel, 7, Tile.TELEPORT_SCROLL, "teleports", stock.teleports(), Role.BODY);
    amount(panel, 8, Tile.KEY, "keys", stock.keys(), Role.BODY);
    amount(panel, 9, Tile.POWER_RING, "power", stock.whipPower(), Role.BODY);
    if (view.lettersTaken() > 0) {
      panel.write(3, 11, "K R O Z", theme.style(Role.MUTED));
      panel.write(
          3, 11, "K R O Z".substring(0, 2 * view.lettersTaken() - 1), theme.style(Role.HEADER));
    }
    int row = 13;
    for (Effect effect : Effect.values()) {
      if (view.ticksLeft(effect) > 0) {
        panel.write(
            1, row, texts.translate(Keys.of("kroz.effect", effect)), theme.style(Role.ACCENT));
        writeRight(panel, row++, Integer.toString(view.ticksLeft(effect)), Role.ACCENT);
      }
    }
  }

  @Override
  public void paintKeys(Surface panel, List<Map.Entry<String, String>> keys) {
    int row = panel.rows() - 1 - keys.size();
    for (Map.Entry<String, String> key : keys) {
      int next = panel.write(1, row, key.getKey(), theme.style(Role.ACCENT));
      panel.write(next + 1, row++, key.getValue(), theme.style(Role.MUTED));
    }
  }

  private void amount(Surface panel, int row, Tile tile, String name, int amount, Role role) {
    Look look = Look.of(tile);
    panel.put(
        1,
        row,
        look.poses().charAt(0),
        theme.style(Role.BODY).withForeground(look.ink().rgb(theme)));
    panel.write(
        3,
        row,
        texts.translate("kroz.panel." + name),
        theme.style(role == Role.BODY ? Role.MUTED : role));
    writeRight(panel, row, " " + amount, role);
  }

  private void writeRight(Surface panel, int row, String text, Role role) {
    panel.write(panel.columns() - 1 - text.length(), row, text, theme.style(role));
  }
}

package dev.tickstate.superjack.internal.store;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.superjack.internal.rules.Cards;
import dev.tickstate.superjack.internal.rules.Seat;
import dev.tickstate.superjack.internal.rules.Table;
import java.util.List;
import java.util.Locale;

/**
 * What one player has before the cards are dealt.
 *
 * @param inPlay the names of gems and creatures from the player's own deck; a stack is JH+JD
 */
public record Opening(int life, String inPlay) {
  public static final Opening USUAL = new Opening(Seat.STARTING_LIFE, "");

  /** Two gems of each colour. The fours can be mined, which pays for a Queen on the first turn. */
  public static final String QUICK = "4H 7D 4S 7C";

  private static final int MAX_LIFE = 1_000_000;

  public Opening {
    checkArgument(
        life >= 1 && life <= MAX_LIFE, "The life must be from 1 to %s but is %s", MAX_LIFE, life);
    checkArgument(!inPlay.contains(":"), "A player begins with cards of their own deck only");
    place(inPlay, new Table(), 0);
    inPlay = String.join(" ", Notation.words(inPlay)).toUpperCase(Locale.ROOT);
  }

  public void setUp(Table table, int player) {
    table.seat(player).life = life;
    place(inPlay, table, player);
  }

  private static void place(String names, Table table, int player) {
    Layout layout = new Layout(table);
    for (String word : Notation.words(names)) {
      String spaced = word.replace('+', ' ');
      List<Integer> cards = Notation.cards(player, spaced);
      if (cards.size() == 1 && Cards.isGem(cards.get(0))) {
        layout.gems(player, spaced);
      } else {
        layout.creature(player, spaced);
      }
    }
  }

  /** Leaves the usual opening out, so that a usual game is stored as it always was. */
  public void write(SaveData.Builder settings, int player) {
    if (!equals(USUAL)) {
      settings.put(
          Notation.playerName(player),
          SaveData.builder().put("life", life).put("inPlay", inPlay).build());
    }
  }

  public static Opening read(SaveData settings, int player) {
    String key = Notation.playerName(player);
    if (!settings.has(key)) {
      return USUAL;
    }
    SaveData data = settings.getData(key);
    int life = data.getInt("life", 1, MAX_LIFE);
    try {
      return new Opening(life, data.getString("inPlay"));
    } catch (IllegalArgumentException e) {
      throw data.invalid("inPlay", String.valueOf(e.getMessage()));
    }
  }
}

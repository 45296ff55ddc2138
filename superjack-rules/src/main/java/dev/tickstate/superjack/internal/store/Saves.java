package dev.tickstate.superjack.internal.store;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Snapshot;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.superjack.Phase;
import dev.tickstate.superjack.internal.chart.Spots;
import dev.tickstate.superjack.internal.rules.Cards;
import dev.tickstate.superjack.internal.rules.Gems;
import dev.tickstate.superjack.internal.rules.Match;
import dev.tickstate.superjack.internal.rules.Moves;
import dev.tickstate.superjack.internal.rules.Seat;
import dev.tickstate.superjack.internal.rules.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/** The stored form of a game. A card goes without a prefix where it is on its own deck's side. */
public final class Saves {
  /** Bounds life, pools and turn numbers, far from overflow. */
  public static final int MAX_NUMBER = 1_000_000_000;

  private Saves() {}

  public static SaveData write(Match match) {
    Table table = match.table;
    SaveData.Builder data = SaveData.builder()
        .put("chart", match.machine.snapshot().toData())
        .put("turn", table.turn)
        .put("turnLimit", table.turnLimit)
        .put("current", Notation.playerName(table.current))
        .put("gemPlayed", table.gemPlayed)
        .put("random", table.random)
        .put("P1", writeSeat(table, 0))
        .put("P2", writeSeat(table, 1))
        .putDataList(
            "fireballs",
            table.fireballs.stream()
                .map(ball -> aimed(ball.gem(), ball.target()).build())
                .toList());
    if (table.ace != Cards.NONE) {
      data.put(
          "ace",
          aimed(table.ace, table.aceTarget).put("charged", table.aceCharged).build());
    }
    return data.build();
  }

  private static SaveData.Builder aimed(int card, int target) {
    SaveData.Builder data = SaveData.builder().put("card", Notation.name(-1, card));
    return target == Cards.NONE ? data : data.put("target", Notation.name(-1, target));
  }

  private static SaveData writeSeat(Table table, int player) {
    Seat seat = table.seat(player);
    List<SaveData> creatures = new ArrayList<>();
    for (int rest = seat.creatures; rest != 0; rest &= rest - 1) {
      creatures.add(writeCreature(table, player, Cards.first(rest)));
    }
    return SaveData.builder()
        .put("life", seat.life)
        .put("redPool", seat.redPool)
        .put("blackPool", seat.blackPool)
        .put("deck", Notation.names(player, seat.deckCards()))
        .put("hand", names(player, seat.handGems, seat.handCreatures))
        .put("graveyard", names(player, seat.graveGems, seat.graveCreatures))
        .put("untappedGems", names(player, seat.untappedGems(), 0))
        .put("tappedGems", names(player, seat.tappedGems, 0))
        .putDataList("creatures", creatures)
        .build();
  }

  private static SaveData writeCreature(Table table, int player, int creature) {
    SaveData.Builder data = SaveData.builder()
        .put("cards", names(player, 0, table.members[creature]))
        .put("startingSize", table.startingSize[creature])
        .put("equipped", names(player, Gems.ofPairs(table.pairs[creature]), 0))
        .put("damage", table.damage[creature])
        .put("tapped", Cards.has(table.tapped, creature))
        .put("trained", !Cards.has(table.untrained, creature))
        .put("charged", Cards.has(table.charged, creature));
    if (Cards.has(table.attacking, creature)) {
      data.put(
          "attack",
          SaveData.builder().put("blocked", Cards.has(table.blocked, creature)).build());
    }
    if (Cards.has(table.blocking, creature)) {
      SaveData.Builder block = SaveData.builder().put("assigned", table.assigned[creature]);
      if (table.blocks[creature] != Table.NO_SLOT) {
        block.put("target", Notation.name(-1, Cards.creature(table.blocks[creature])));
      }
      data.put("block", block.build());
    }
    return data.build();
  }

  private static String names(int player, int gems, int slots) {
    return Notation.names(player, Notation.cardsIn(player, gems, slots));
  }

  public static Match read(Engine engine, SaveData data) {
    Table table = new Table();
    table.turn = data.getInt("turn", 0, MAX_NUMBER);
    table.turnLimit = data.getInt("turnLimit", 0, Integer.MAX_VALUE);
    table.current = readPlayer(data, "current");
    table.gemPlayed = data.getBoolean("gemPlayed");
    table.random = data.getLong("random");
    Layout layout = new Layout(table);
    readSeat(data.getData("P1"), layout, table, 0);
    readSeat(data.getData("P2"), layout, table, 1);
    table.fireballs = data.getDataList("fireballs").stream()
        .map(ball -> new Table.Waiting(parse(ball, "card", Saves::prefixedCard), readTarget(ball)))
        .toList();
    if (data.has("ace")) {
      SaveData ace = data.getData("ace");
      table.ace = parse(ace, "card", name -> layout.claim(prefixedCard(name)));
      table.aceTarget = readTarget(ace);
      table.aceCharged = ace.getBoolean("charged");
    }
    Match match = Match.restore(engine, Snapshot.fromData(data.getData("chart")), table);
    try {
      layout.checkComplete();
      Soundness.check(match);
      return table.isDecided() && match.spot().phase() != Phase.OVER ? ended(engine, table) : match;
    } catch (IllegalArgumentException e) {
      throw new SaveException("no game can be in this position: " + e.getMessage(), e);
    }
  }

  /** Only editing gives a game that goes on with a player dead. Setting a life to 0 ends it. */
  private static Match ended(Engine engine, Table table) {
    checkArgument(
        table.seat(0).life >= 0 && table.seat(1).life >= 0,
        "A life is below 0, but the game has not ended");
    Match match = Match.at(engine, Spots.END, table);
    Soundness.check(match);
    return match;
  }

  public static int readPlayer(SaveData data, String key) {
    return parse(data, key, Notation::player);
  }

  private static int prefixedCard(String name) {
    checkArgument(name.contains(":"), "a card needs its deck here, as in P2:QS");
    return Notation.card(0, name.strip());
  }

  private static int readTarget(SaveData data) {
    return data.has("target")
        ? parse(
            data,
            "target",
            name -> name.contains(":") ? prefixedCard(name) : Moves.atPlayer(Notation.player(name)))
        : Cards.NONE;
  }

  private static void readSeat(SaveData data, Layout layout, Table table, int player) {
    Seat seat = table.seat(player);
    seat.life = data.getInt("life", -MAX_NUMBER, MAX_NUMBER);
    seat.redPool = data.getInt("redPool", 0, MAX_NUMBER);
    seat.blackPool = data.getInt("blackPool", 0, MAX_NUMBER);
    apply(data, "deck", names -> layout.deck(player, names));
    apply(data, "hand", names -> layout.hand(player, names));
    apply(data, "graveyard", names -> layout.graveyard(player, names));
    apply(data, "untappedGems", names -> layout.gems(player, names));
    seat.tappedGems = parse(data, "tappedGems", names -> layout.gems(player, names));
    for (SaveData creature : data.getDataList("creatures")) {
      readCreature(creature, layout, table, player);
    }
  }

  private static void readCreature(SaveData data, Layout layout, Table table, int player) {
    int creature = parse(data, "cards", names -> layout.creature(player, names));
    int bit = 1 << creature;
    table.startingSize[creature] = (byte) data.getInt("startingSize", 1, table.size(creature));
    apply(
        data,
        "equipped",
        names -> layout.equip(creature, Notation.gemSet(player, Notation.cards(player, names))));
    table.damage[creature] = (byte) data.getInt("damage", 0, table.strength(creature) - 1);
    table.tapped |= data.getBoolean("tapped") ? bit : 0;
    table.untrained |= data.getBoolean("trained") ? 0 : bit;
    table.charged |= data.getBoolean("charged") ? bit : 0;
    if (data.has("attack")) {
      table.attacking |= bit;
      table.blocked |= data.getData("attack").getBoolean("blocked") ? bit : 0;
    }
    if (data.has("block")) {
      SaveData block = data.getData("block");
      int attacker = readTarget(block);
      if (attacker != Cards.NONE && !Cards.isCreature(attacker)) {
        throw block.invalid("target", "only a creature can be blocked");
      }
      table.blocking |= bit;
      table.blocks[creature] =
          (byte) (attacker == Cards.NONE ? Table.NO_SLOT : Cards.slot(attacker));
      table.assigned[creature] = (byte) block.getInt("assigned", 0, Moves.MAX_AMOUNT);
    }
  }

  private static void apply(SaveData data, String key, Consumer<String> reader) {
    parse(data, key, text -> {
      reader.accept(text);
      return 0;
    });
  }

  private static int parse(SaveData data, String key, ToIntFunction<String> reader) {
    try {
      return reader.applyAsInt(data.getString(key).strip());
    } catch (IllegalArgumentException e) {
      throw data.invalid(key, String.valueOf(e.getMessage()));
    }
  }
}

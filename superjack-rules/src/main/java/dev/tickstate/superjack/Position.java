package dev.tickstate.superjack;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.superjack.internal.chart.Spot;
import dev.tickstate.superjack.internal.chart.TurnConfiguration;
import dev.tickstate.superjack.internal.rules.Cards;
import dev.tickstate.superjack.internal.rules.Fireballs;
import dev.tickstate.superjack.internal.rules.Match;
import dev.tickstate.superjack.internal.rules.Moves;
import dev.tickstate.superjack.internal.rules.Plays;
import dev.tickstate.superjack.internal.rules.Seat;
import dev.tickstate.superjack.internal.rules.Table;
import dev.tickstate.superjack.internal.store.Layout;
import dev.tickstate.superjack.internal.store.Notation;
import dev.tickstate.superjack.internal.store.Soundness;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;

/**
 * Sets up a game in progress, for tests, puzzles and tutorials. It begins as player one's main
 * phase on turn 1, with 20 life each and every card in its deck.
 *
 * <p>Cards are written as in {@code "2H 6H QS"}, and are from the named player's deck unless they
 * have a prefix, as {@code P2:QS} does. Place a card before describing it further. Each method
 * returns this position, and throws {@link IllegalArgumentException} for an unknown card, a card
 * placed twice or not yet placed, or a number out of range. For a waiting Ace or an owed discard,
 * set up the moment before and make the move.
 */
public final class Position {
  /** Far below what a save may hold, so that whatever is played from here can be loaded again. */
  private static final int MAX_NUMBER = 1_000_000;

  /** Four gems of a colour can be mined. */
  private static final int MAX_POOL = 4 * Plays.MINED_ENERGY;

  private final Table table = new Table();
  private final Layout layout = new Layout(table);
  private final EnumSet<Player> exactDecks = EnumSet.noneOf(Player.class);
  private Phase phase = Phase.MAIN;
  private boolean responding;
  private long seed;

  Position() {
    table.turn = 1;
  }

  /** Sets the seed that shuffles the cards not placed; it is 0 otherwise. */
  public Position seed(long seed) {
    this.seed = seed;
    return this;
  }

  /** Sets the turn's number, from 1, and whose turn it is. Its card has been drawn already. */
  public Position turn(int number, Player current) {
    table.turn = inRange("turn", number, 1, MAX_NUMBER);
    table.current = current.index();
    return this;
  }

  /** Draws the game once that turn is over. */
  public Position turnLimit(int turns) {
    table.turnLimit = inRange("turn limit", turns, 1, Integer.MAX_VALUE);
    return this;
  }

  /** Sets the phase, which must be one of a turn. */
  public Position phase(Phase phase) {
    checkArgument(
        requireNonNull(phase) != Phase.MULLIGAN && phase != Phase.OVER,
        "%s is not a phase of a turn",
        phase);
    this.phase = phase;
    return this;
  }

  /** Gives priority to the player who responds in this phase, rather than the one who acts. */
  public Position responding() {
    responding = true;
    return this;
  }

  /** Marks this turn's gem as played. */
  public Position gemPlayed() {
    table.gemPlayed = true;
    return this;
  }

  /** Sets a player's life. At 0 or less the game is over, and drawn if that holds for both. */
  public Position life(Player player, int life) {
    seat(player).life = inRange("life", life, -MAX_NUMBER, MAX_NUMBER);
    return this;
  }

  /** Sets a player's mined energy of one colour, from 0 to 12. */
  public Position pool(Player player, CardColor color, int energy) {
    inRange("pool", energy, 0, MAX_POOL);
    seat(player).addToPool(color.index(), energy - seat(player).pool(color.index()));
    return this;
  }

  /** Adds cards to a hand. */
  public Position hand(Player player, String cards) {
    layout.hand(player.index(), cards);
    return this;
  }

  /** Sets the next cards that a player will draw, in order; the rest lie shuffled below them. */
  public Position deckTop(Player player, String cards) {
    layout.deck(player.index(), cards);
    return this;
  }

  /** Sets a whole deck, top first. That player's cards not placed go to the graveyard. */
  public Position deck(Player player, String cards) {
    deckTop(player, cards);
    exactDecks.add(player);
    return this;
  }

  /** Adds cards to a graveyard. */
  public Position graveyard(Player player, String cards) {
    layout.graveyard(player.index(), cards);
    return this;
  }

  /** Puts untapped gems into play. */
  public Position gems(Player player, String cards) {
    layout.gems(player.index(), cards);
    return this;
  }

  /** Puts untapped, trained creatures into play. A stack is written as in {@code JH+JD}. */
  public Position creatures(Player player, String cards) {
    for (String creature : Notation.words(cards)) {
      layout.creature(player.index(), creature.replace('+', ' '));
    }
    return this;
  }

  /** Taps gems and creatures that are in play. */
  public Position tapped(Player player, String cards) {
    for (int card : Notation.cards(player.index(), cards)) {
      int gem = Cards.gemBit(player.index(), card) & seat(player).gems;
      seat(player).tappedGems |= gem;
      table.tapped |= gem == 0 ? 1 << creature(player, card) : 0;
    }
    return this;
  }

  /** Makes creatures unable to attack until their player's next turn. */
  public Position untrained(Player player, String creatures) {
    table.untrained |= creatureSet(player, creatures);
    return this;
  }

  /** Gives creatures a royal charge. */
  public Position charged(Player player, String creatures) {
    table.charged |= creatureSet(player, creatures);
    return this;
  }

  /** Says that a stack gained that many of its Jacks this turn; two or more overencumber it. */
  public Position grown(Player player, String stack, int jacks) {
    int creature = creature(player, stack);
    int size = table.size(creature);
    table.startingSize[creature] = (byte) (size - inRange("gain", jacks, 0, size - 1));
    return this;
  }

  /** Attaches one or two pairs of gems that are in play to a creature, and taps them. */
  public Position equipped(Player player, String creature, String gems) {
    layout.equip(
        creature(player, creature),
        Notation.gemSet(player.index(), Notation.cards(player.index(), gems)));
    return this;
  }

  /** Sets a creature's damage, which must be below its toughness with the pairs it has so far. */
  public Position damage(Player player, String creature, int damage) {
    int slot = creature(player, creature);
    table.damage[slot] = (byte) inRange("damage", damage, 0, table.strength(slot) - 1);
    return this;
  }

  /** Declares attackers, and taps them. The player must be the current one. */
  public Position attacking(Player player, String creatures) {
    int attackers = creatureSet(player, creatures);
    table.attacking |= attackers;
    table.tapped |= attackers;
    return this;
  }

  /** Declares the player's blockers of one attacker, which is named from the other side. */
  public Position blocking(Player player, String blockers, String attacker) {
    int blocked = creature(player.opponent(), attacker);
    for (int rest = creatureSet(player, blockers); rest != 0; rest &= rest - 1) {
      table.blocking |= Integer.lowestOneBit(rest);
      table.blocks[Cards.first(rest)] = (byte) blocked;
      table.blocked |= 1 << blocked;
    }
    return this;
  }

  /**
   * Adds a pending fireball, newer than those before it, and puts its gem in the graveyard.
   *
   * @param target a creature in play, such as {@code P2:QS}, or a player, such as {@code P2}
   */
  public Position fireball(Player player, String gem, String target) {
    int thrown = Card.of(player, gem).index;
    int aimed = Notation.target(player.index(), target.strip());
    checkArgument(
        (Cards.gemBit(player.index(), thrown) & Cards.FIREBALL_GEMS) != 0,
        "%s is not the player's 2 or 3",
        gem);
    checkArgument(
        Moves.isPlayer(aimed) || table.find(aimed) != Table.NO_SLOT, "%s is not in play", target);
    layout.graveyard(player.index(), gem);
    Fireballs.add(table, thrown, aimed);
    return this;
  }

  /**
   * Starts a game from here on {@link Engine#byDefault()}.
   *
   * @throws IllegalArgumentException as {@link #start(Engine)} does
   */
  public Superjack start() {
    return start(Engine.byDefault());
  }

  /**
   * Starts a game from here. The position can be changed and started again without affecting it.
   *
   * @throws IllegalArgumentException if the parts do not fit, as attackers in a main phase do not
   */
  public Superjack start(Engine engine) {
    Table copy = new Table(table);
    SeededRandom random = new SeededRandom(seed);
    for (Player player : Player.values()) {
      Seat seat = copy.seat(player.index());
      List<Integer> rest = new ArrayList<>(layout.unplaced(player.index()));
      if (exactDecks.contains(player)) {
        rest.forEach(seat::addToGraveyard);
      } else {
        random.shuffle(rest);
        rest.addAll(0, seat.deckCards());
        seat.setDeck(rest);
      }
    }
    copy.random = random.state();
    Spot spot = TurnConfiguration.spotIn(phase, responding);
    checkArgument(!responding || spot.prompt() == Prompt.RESPOND, "Nobody responds in %s", phase);
    Match match = Match.at(engine, spot, copy);
    Soundness.check(match);
    return new Superjack(match);
  }

  private Seat seat(Player player) {
    return table.seat(player.index());
  }

  private int creatureSet(Player player, String cards) {
    int set = 0;
    for (int card : Notation.cards(player.index(), cards.replace('+', ' '))) {
      set |= 1 << creature(player, card);
    }
    return set;
  }

  private int creature(Player player, String name) {
    int set = creatureSet(player, name);
    checkArgument(Integer.bitCount(set) == 1, "Name one creature, not \"%s\"", name);
    return Cards.first(set);
  }

  private int creature(Player player, int card) {
    int creature = table.find(card, seat(player).creatures);
    checkArgument(
        creature != Table.NO_SLOT,
        "%s is not in play for %s; place it first",
        Card.at(card),
        player);
    return creature;
  }

  private static int inRange(String what, int value, int min, int max) {
    checkArgument(
        value >= min && value <= max,
        "The %s must be from %s to %s but is %s",
        what,
        min,
        max,
        value);
    return value;
  }
}

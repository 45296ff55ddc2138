package dev.tickstate.superjack.internal.rules;

import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.superjack.SuperjackEvent.Kind;
import org.jspecify.annotations.Nullable;

/** Shuffling, drawing, and dealing the hidden cards afresh. */
public final class Decks {
  public static final int OPENING_HAND = 5;

  private Decks() {}

  /** Makes decks of the cards that are not in play; a negative first player is drawn by lot. */
  public static Table shuffled(Table table, long seed, int firstPlayer) {
    SeededRandom random = new SeededRandom(seed);
    for (int player = 0; player < 2; player++) {
      Seat seat = table.seat(player);
      seat.handGems = Cards.ALL_GEMS & ~seat.gems;
      seat.handCreatures = 0xFFFF << (16 * player);
      for (int rest = seat.creatures; rest != 0; rest &= rest - 1) {
        seat.handCreatures &= ~table.members[Cards.first(rest)];
      }
      gather(seat, player, true, random);
    }
    int lot = random.nextInt(2);
    table.current = firstPlayer < 0 ? lot : firstPlayer;
    table.random = random.state();
    return table;
  }

  public static void drawOpeningHand(Table table, int player) {
    draw(table, player, OPENING_HAND);
  }

  static void mulligan(Table table, int player) {
    SeededRandom random = new SeededRandom(table.random);
    gather(table.seat(player), player, true, random);
    table.random = random.state();
    drawOpeningHand(table, player);
  }

  static void draw(Table table, int player, int wanted) {
    Seat seat = table.seat(player);
    int count = Math.min(wanted, seat.deckSize);
    for (int i = 0; i < count; i++) {
      seat.addToHand(seat.takeTopCard());
    }
    if (count > 0) {
      table.note(Kind.CARDS_DRAWN, player, Cards.NONE, count);
    }
  }

  /**
   * Deals again all that the viewer cannot see; a viewer of -1 sees no hand. Without a generator
   * the cards go in index order, so that nothing of the true deal is left.
   */
  public static void redeal(Table table, int viewer, @Nullable SeededRandom random) {
    for (int player = 0; player < 2; player++) {
      Seat seat = table.seat(player);
      int handSize = seat.handSize();
      gather(seat, player, player != viewer, random);
      while (seat.handSize() < handSize) {
        seat.addToHand(seat.takeTopCard());
      }
    }
    table.random = random == null ? 0 : random.nextLong();
  }

  /** Makes a new deck of the old one, and of the hand if asked. The old order has no effect. */
  private static void gather(
      Seat seat, int player, boolean withHand, @Nullable SeededRandom random) {
    int gems = 0;
    int creatures = 0;
    if (withHand) {
      gems = seat.handGems;
      creatures = seat.handCreatures;
      seat.handGems = 0;
      seat.handCreatures = 0;
    }
    for (int i = 0; i < seat.deckSize; i++) {
      gems |= Cards.gemBit(player, seat.deck[i]);
      creatures |= Cards.slotBit(seat.deck[i]);
    }
    byte[] deck = new byte[Integer.bitCount(gems) + Integer.bitCount(creatures)];
    int size = 0;
    for (; gems != 0; gems &= gems - 1) {
      deck[size++] = (byte) Cards.gem(player, Cards.first(gems));
    }
    for (; creatures != 0; creatures &= creatures - 1) {
      deck[size++] = (byte) Cards.creature(Cards.first(creatures));
    }
    for (int i = size - 1; random != null && i > 0; i--) {
      int other = random.nextInt(i + 1);
      byte card = deck[i];
      deck[i] = deck[other];
      deck[other] = card;
    }
    seat.deck = deck;
    seat.deckSize = size;
  }
}

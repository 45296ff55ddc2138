package dev.tickstate.superjack.internal.rules;

import dev.tickstate.superjack.SuperjackEvent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Everything about a game but the chart's active states. */
public final class Table {
  public static final int NO_LIMIT = 0;
  public static final int NO_SLOT = -1;
  public static final int SUPERJACK_SIZE = 4;
  public static final int MAX_PAIRS = 2;

  private static final int[] STRENGTHS = {1, 2, 3, 1};

  private final Seat one;
  private final Seat two;

  public int current;
  public int turn;
  public int turnLimit = NO_LIMIT;
  public boolean gemPlayed;
  public long random;

  // Sets of creatures in play.
  public int tapped;
  public int untrained;
  public int charged;
  public int attacking;
  public int blocked;
  public int blocking;

  // By creature.
  public final int[] members;
  public final int[] pairs;
  public final byte[] damage;
  public final byte[] startingSize;

  /** The attacker that a blocker faces, or {@link #NO_SLOT} if it has left the combat. */
  public final byte[] blocks;

  /** A blocker's share of its attacker's power, while that is being split. */
  public final byte[] assigned;

  /** Oldest first; immutable, so that copies share it. */
  public List<Waiting> fireballs = List.of();

  /** The Ace that waits for counters, which is in no other place meanwhile. */
  public int ace = Cards.NONE;

  public int aceTarget = Cards.NONE;
  public boolean aceCharged;

  /** Where events go; a search keeps none. */
  public @Nullable List<Happening> journal;

  /** A fireball in the air. Its target is a card, a player, or none if it has left play. */
  public record Waiting(int gem, int target) {}

  public Table() {
    one = new Seat();
    two = new Seat();
    members = new int[Cards.SLOTS];
    pairs = new int[Cards.SLOTS];
    damage = new byte[Cards.SLOTS];
    startingSize = new byte[Cards.SLOTS];
    blocks = new byte[Cards.SLOTS];
    assigned = new byte[Cards.SLOTS];
  }

  /** Copies all but the journal. */
  public Table(Table other) {
    one = other.one.copy();
    two = other.two.copy();
    current = other.current;
    turn = other.turn;
    turnLimit = other.turnLimit;
    gemPlayed = other.gemPlayed;
    random = other.random;
    tapped = other.tapped;
    untrained = other.untrained;
    charged = other.charged;
    attacking = other.attacking;
    blocked = other.blocked;
    blocking = other.blocking;
    members = other.members.clone();
    pairs = other.pairs.clone();
    damage = other.damage.clone();
    startingSize = other.startingSize.clone();
    blocks = other.blocks.clone();
    assigned = other.assigned.clone();
    fireballs = other.fireballs;
    ace = other.ace;
    aceTarget = other.aceTarget;
    aceCharged = other.aceCharged;
  }

  public Seat seat(int player) {
    return player == 0 ? one : two;
  }

  public int creatures() {
    return one.creatures | two.creatures;
  }

  public int controller(int creature) {
    return Cards.has(one.creatures, creature) ? 0 : 1;
  }

  /** Returns the creature, among those given, that the card is or is part of; else NO_SLOT. */
  public int find(int card, int among) {
    int bit = Cards.slotBit(card);
    if ((among & bit) != 0) {
      return Cards.slot(card);
    }
    for (int jacks = among & Cards.JACKS; jacks != 0; jacks &= jacks - 1) {
      if ((members[Cards.first(jacks)] & bit) != 0) {
        return Cards.first(jacks);
      }
    }
    return NO_SLOT;
  }

  /** Returns the creature in play that the card is or is part of; else NO_SLOT. */
  public int find(int card) {
    return find(card, creatures());
  }

  public int size(int creature) {
    return Integer.bitCount(members[creature]);
  }

  /** Returns the power, which is also the toughness, without pairs. */
  public int baseStrength(int creature) {
    return STRENGTHS[Cards.face(creature)] << (size(creature) - 1);
  }

  public int strength(int creature) {
    return baseStrength(creature) + Gems.bonus(pairs[creature]);
  }

  /** Returns the damage that would kill the creature. */
  public int health(int creature) {
    return strength(creature) - damage[creature];
  }

  public boolean isOverencumbered(int creature) {
    return size(creature) - startingSize[creature] >= 2;
  }

  public int blockersOf(int attacker) {
    int found = 0;
    for (int rest = blocking; rest != 0; rest &= rest - 1) {
      if (blocks[Cards.first(rest)] == attacker) {
        found |= Integer.lowestOneBit(rest);
      }
    }
    return found;
  }

  /** Returns the player's creature that holds one of these gems of theirs; else NO_SLOT. */
  public int holderOf(int player, int gems) {
    for (int rest = seat(player).creatures; rest != 0; rest &= rest - 1) {
      if ((Gems.ofPairs(pairs[Cards.first(rest)]) & gems) != 0) {
        return Cards.first(rest);
      }
    }
    return NO_SLOT;
  }

  public boolean isDecided() {
    return one.life <= 0 || two.life <= 0;
  }

  /** Returns the only player with life left, or -1. */
  public int winner() {
    if ((one.life > 0) == (two.life > 0)) {
      return -1;
    }
    return one.life > 0 ? 0 : 1;
  }

  void note(SuperjackEvent.Kind kind, int player, int card, int amount) {
    if (journal != null) {
      journal.add(new Happening(kind, player, card, amount, 0));
    }
  }
}

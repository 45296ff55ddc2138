package dev.tickstate.superjack.internal.store;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import com.google.common.collect.Ordering;
import com.google.common.primitives.Ints;
import dev.tickstate.superjack.Move.Kind;
import dev.tickstate.superjack.internal.rules.Cards;
import dev.tickstate.superjack.internal.rules.Moves;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The written form of cards and moves, such as {@code P1 fireball 2H at P2:QS}. */
public final class Notation {
  public static final String RANKS = "234567JQKA";
  public static final int MAX_LENGTH = 1_000;

  private static final String SUITS = "HDSC";
  private static final Splitter WORDS =
      Splitter.on(CharMatcher.whitespace().or(CharMatcher.anyOf(",\uFEFF"))).omitEmptyStrings();
  private static final ImmutableSet<String> KEYWORDS =
      ImmutableSet.of("at", "with", "pool", "mining", "for");
  private static final ImmutableMap<String, Kind> KINDS =
      Maps.uniqueIndex(EnumSet.allOf(Kind.class), Notation::word);

  private Notation() {}

  /** Names a card or a targeted player; a card from the given deck needs no prefix. */
  public static String name(int deck, int card) {
    return appendName(new StringBuilder(), deck, card).toString();
  }

  public static String names(int deck, List<Integer> cards) {
    StringBuilder text = new StringBuilder(3 * cards.size());
    for (int card : cards) {
      appendName(text.length() == 0 ? text : text.append(' '), deck, card);
    }
    return text.toString();
  }

  private static StringBuilder appendName(StringBuilder text, int deck, int card) {
    if (Moves.isPlayer(card)) {
      return text.append(playerName(Moves.targetedPlayer(card)));
    }
    if (Cards.deck(card) != deck) {
      text.append(playerName(Cards.deck(card))).append(':');
    }
    return text.append(RANKS.charAt(Cards.rank(card))).append(SUITS.charAt(Cards.suit(card)));
  }

  public static String playerName(int player) {
    return player == 0 ? "P1" : "P2";
  }

  /** Returns by rank the cards of a set of one player's gems and a set of creature slots. */
  public static List<Integer> cardsIn(int player, int gems, int slots) {
    List<Integer> cards = new ArrayList<>(Integer.bitCount(gems) + Integer.bitCount(slots));
    for (int rank = 0; rank < Cards.GEM_RANKS; rank++) {
      for (int rest = gems & Cards.TWOS << rank; rest != 0; rest &= rest - 1) {
        cards.add(Cards.gem(player, Cards.first(rest)));
      }
    }
    for (int face = Cards.JACK; face <= Cards.ACE; face++) {
      for (int rest = slots & Cards.JACKS << (4 * face); rest != 0; rest &= rest - 1) {
        cards.add(Cards.creature(Cards.first(rest)));
      }
    }
    return cards;
  }

  public static int card(int deck, String name) {
    String upper = Ascii.toUpperCase(name);
    boolean prefixed = upper.startsWith("P1:") || upper.startsWith("P2:");
    String bare = prefixed ? upper.substring(3) : upper;
    int rank = bare.length() == 2 ? RANKS.indexOf(bare.charAt(0)) : -1;
    int suit = bare.length() == 2 ? SUITS.indexOf(bare.charAt(1)) : -1;
    checkArgument(
        rank >= 0 && suit >= 0,
        "%s is not a card. Write a rank (2-7, J, Q, K, A) and a suit (H, D, S, C), as in 7D or P2:QS",
        quoted(name));
    return Cards.of(prefixed ? upper.charAt(1) - '1' : deck, rank, suit);
  }

  public static List<Integer> cards(int deck, String names) {
    return words(names).stream().map(name -> card(deck, name)).toList();
  }

  public static List<String> words(String text) {
    checkArgument(
        text.length() <= MAX_LENGTH,
        "The text has %s characters, but the limit is %s",
        text.length(),
        MAX_LENGTH);
    return WORDS.splitToList(text);
  }

  /** Reads a card, or {@code P1} or {@code P2} for a player. */
  public static int target(int deck, String name) {
    int player = playerOrNone(name);
    return player < 0 ? card(deck, name) : Moves.atPlayer(player);
  }

  public static int player(String name) {
    int player = playerOrNone(name);
    checkArgument(player >= 0, "%s is not a player. Write P1 or P2", quoted(name));
    return player;
  }

  private static int playerOrNone(String name) {
    return List.of("P1", "P2").indexOf(Ascii.toUpperCase(name));
  }

  /** Returns the set of the player's gems. */
  public static int gemSet(int player, List<Integer> cards) {
    int gems = 0;
    for (int card : cards) {
      int bit = Cards.gemBit(player, card);
      checkArgument(bit != 0, "%s is not a gem of %s's deck", name(-1, card), playerName(player));
      checkArgument((gems & bit) == 0, "%s is named twice", name(player, card));
      gems |= bit;
    }
    return gems;
  }

  public static long withAmount(long move, int amount) {
    checkArgument(
        amount >= 0 && amount <= Moves.MAX_AMOUNT,
        "An amount is 0 to %s, not %s",
        Moves.MAX_AMOUNT,
        amount);
    return Moves.withAmount(move, amount);
  }

  private static String word(Kind kind) {
    return Ascii.toLowerCase(kind.name()).replace('_', '-');
  }

  private static String quoted(String text) {
    return '"'
        + CharMatcher.javaIsoControl().replaceFrom(Ascii.truncate(text, 60, "..."), ' ')
        + '"';
  }

  /** Returns what follows the kind; parts in brackets may be left out. */
  private static String form(Kind kind) {
    return switch (kind) {
      case ACCEPT, MULLIGAN, PASS, DONE, DECLINE -> "";
      case PLAY_GEM, MINE, DRAW, DISCARD, ATTACK -> "CARD";
      case PLAY_CREATURE, ACE_CREATURE -> "CARD [with GEMS] [pool N]";
      case ACE_SPELL -> "CARD at GEM [with GEMS] [pool N]";
      case COUNTER -> "CARD [with GEMS] [pool N] [mining GEM]";
      case FIREBALL, STACK, BLOCK -> "CARD at TARGET";
      case HEAL, RESEARCH -> "[with GEMS]";
      case GRAVEDIGGER, MIND_CONTROL -> "CARD at TARGET [with GEMS]";
      case EQUIP -> "at TARGET [with GEMS]";
      case ROYAL_SACRIFICE -> "CARD at TARGET with QUEEN KING";
      case ASSIGN_DAMAGE -> "at TARGET for N";
    };
  }

  public static String write(long move) {
    int player = Moves.player(move);
    Kind kind = Moves.kind(move);
    StringBuilder text = new StringBuilder(playerName(player)).append(' ').append(word(kind));
    append(text, " ", player, Moves.card(move));
    append(text, " at ", player, Moves.target(move));
    if (Moves.gems(move) != 0) {
      text.append(" with ").append(names(player, cardsIn(player, Moves.gems(move), 0)));
    }
    if (kind == Kind.ASSIGN_DAMAGE) {
      text.append(" for ").append(Moves.amount(move));
    } else if (Moves.amount(move) != 0) {
      text.append(" pool ").append(Moves.amount(move));
    }
    append(text, kind == Kind.COUNTER ? " mining " : " with ", player, Moves.helper(move));
    append(text, " ", player, Moves.secondHelper(move));
    return text.toString();
  }

  private static void append(StringBuilder text, String lead, int player, int card) {
    if (card != Cards.NONE) {
      text.append(lead).append(name(player, card));
    }
  }

  public static long read(String text) {
    try {
      return read(words(Ascii.toLowerCase(text)));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "Cannot read the move " + quoted(text) + ": " + e.getMessage(), e);
    }
  }

  private static long read(List<String> words) {
    checkArgument(words.size() >= 2, "a move starts with a player and a kind, as in P1 pass");
    int player = player(words.get(0));
    Kind kind = KINDS.get(words.get(1).replace('_', '-'));
    if (kind == null) {
      throw new IllegalArgumentException(
          quoted(words.get(1)) + " is none of " + String.join(", ", KINDS.keySet()));
    }
    String usage = ("write " + playerName(player) + " " + word(kind) + " " + form(kind)).strip();
    Map<String, List<String>> parts = parts(words.subList(2, words.size()), usage);
    List<String> form = words(form(kind));
    checkArgument(
        parts.keySet().stream().allMatch(key -> form.contains(key) || form.contains("[" + key)),
        usage);
    checkArgument(
        form.stream()
            .filter(key -> key.equals("CARD") || KEYWORDS.contains(key))
            .allMatch(parts::containsKey),
        usage);
    long move = Moves.of(kind, player);
    for (Map.Entry<String, List<String>> part : parts.entrySet()) {
      move = withPart(move, part.getKey(), part.getValue(), usage);
    }
    return move;
  }

  private static Map<String, List<String>> parts(List<String> words, String usage) {
    Map<String, List<String>> parts = new LinkedHashMap<>();
    String key = "CARD";
    for (String word : words) {
      if (KEYWORDS.contains(word)) {
        key = word;
        checkArgument(parts.put(key, new ArrayList<>()) == null, usage);
      } else {
        parts.computeIfAbsent(key, first -> new ArrayList<>()).add(word);
      }
    }
    return parts;
  }

  private static long withPart(long move, String key, List<String> values, String usage) {
    int player = Moves.player(move);
    if (key.equals("with")) {
      List<Integer> cards = values.stream().map(name -> card(player, name)).toList();
      if (Moves.kind(move) != Kind.ROYAL_SACRIFICE) {
        return Moves.withGems(move, gemSet(player, cards));
      }
      checkArgument(cards.size() == 2, usage);
      List<Integer> byRank = Ordering.from(Comparator.comparingInt(Cards::rank)).sortedCopy(cards);
      return Moves.withHelpers(move, byRank.get(0), byRank.get(1));
    }
    checkArgument(values.size() == 1, usage);
    String value = values.get(0);
    return switch (key) {
      case "CARD" -> Moves.withCard(move, card(player, value));
      case "at" -> Moves.withTarget(move, target(player, value));
      case "mining" -> Moves.withHelpers(move, card(player, value), Cards.NONE);
      default -> {
        Integer amount = Ints.tryParse(value);
        if (amount == null) {
          throw new IllegalArgumentException(
              quoted(value) + " is not a number from 0 to " + Moves.MAX_AMOUNT);
        }
        yield withAmount(move, amount);
      }
    };
  }
}

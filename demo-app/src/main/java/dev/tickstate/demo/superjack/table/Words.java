package dev.tickstate.demo.superjack.table;

import com.google.common.collect.ImmutableBiMap;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.superjack.Card;
import dev.tickstate.superjack.Move;
import dev.tickstate.superjack.Player;
import dev.tickstate.superjack.Rule;
import dev.tickstate.superjack.Suit;
import dev.tickstate.superjack.SuperjackEvent;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The table's texts, with the names of its two players. */
public final class Words {
  static final ImmutableBiMap<Suit, Character> SUITS =
      ImmutableBiMap.of(Suit.HEARTS, '♥', Suit.DIAMONDS, '♦', Suit.SPADES, '♠', Suit.CLUBS, '♣');

  private final Translator translator;
  private final Function<Player, String> names;

  public Words(Translator translator, Function<Player, String> names) {
    this.translator = translator;
    this.names = names;
  }

  /** Returns words for players who have only numbers. */
  public static Words numbered(Translator translator) {
    return new Words(
        translator,
        player -> translator.translate("superjack.player", player == Player.ONE ? 1 : 2));
  }

  /** Returns the part of a key that stands for a constant. */
  public static String key(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  public String get(String key, Object... arguments) {
    return translator.translate("superjack." + key, arguments);
  }

  public String name(Player player) {
    return names.apply(player);
  }

  public String rule(Rule rule) {
    return get("rule." + key(rule));
  }

  public static String card(Card card) {
    return "" + card.rank().symbol() + SUITS.get(card.suit());
  }

  public static String cards(Collection<Card> cards) {
    return cards.stream().map(Words::card).collect(Collectors.joining(" "));
  }

  public String verb(Move.Kind kind) {
    return get("verb." + key(kind));
  }

  public String target(Move move) {
    return move.targetPlayer()
        .map(names)
        .or(() -> move.target().map(Words::card))
        .orElse("");
  }

  /** Returns a move in a few words, for a suggestion. */
  public String brief(Move move) {
    String cards = move.card().map(Words::card).orElseGet(() -> cards(move.tapped()));
    String target = target(move);
    return (verb(move.kind()) + " " + cards).strip() + (target.isEmpty() ? "" : " → " + target);
  }

  /** Returns an event's line in the log, unless it is too small to tell. */
  Optional<String> tell(SuperjackEvent event) {
    String who = name(event.player());
    String card = event.card().map(Words::card).orElse("");
    return switch (event.kind()) {
      case MOVE ->
        event
            .move()
            .filter(any -> !event.isRoutine())
            .map(move -> get(
                "did." + key(move.kind()),
                who,
                card,
                target(move),
                cards(move.tapped()),
                move.damage()));
      case CARDS_DRAWN, CREATURE_ARRIVED, FIREBALL_LANDED -> Optional.empty();
      default -> Optional.of(get("event." + key(event.kind()), who, card, event.amount()));
    };
  }
}

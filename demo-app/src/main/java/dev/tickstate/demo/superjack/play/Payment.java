package dev.tickstate.demo.superjack.play;

import dev.tickstate.demo.superjack.table.Spot;
import dev.tickstate.demo.superjack.table.Step;
import dev.tickstate.demo.superjack.table.TableCommand;
import dev.tickstate.demo.superjack.table.Words;
import dev.tickstate.superjack.Card;
import dev.tickstate.superjack.Gem;
import dev.tickstate.superjack.Move;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The step that shows how a card will be paid for, and lets the player change it. */
record Payment(Desk desk, Move move) {
  Step step() {
    Card card = move.card().orElseThrow();
    Words words = desk.words();
    Optional<String> fault = desk.view().check(move).map(words::rule);
    Runnable pay = () -> fault.ifPresentOrElse(desk.refusals(), () -> desk.play(move));
    var step = new Step(
        words.get(
            "ask.pay",
            words.brief(move),
            card.rank().cost(),
            words.get("colour." + Words.key(card.color()))),
        fault.orElseGet(this::summary));
    for (Gem gem : desk.view().gems(desk.player())) {
      if (!gem.tapped()
          && gem.card().color() == card.color()
          && move.mined().filter(gem.card()::equals).isEmpty()) {
        step.choice(Spot.of(gem.card()), () -> change(toggled(gem.card())));
      }
    }
    move.tapped().forEach(step::mark);
    move.mined().ifPresent(step::mark);
    step.choice(Spot.of(card), pay)
        .guiding(Suggestion.among(Map.of(new Spot.OnButton(0), List.of(move))))
        .about(card)
        .narrow()
        .button(TableCommand.MAIN_BUTTON, words.get("button.pay"), pay);
    List<Move> ways = desk.view().legalMoves().stream()
        .filter(other -> other.kind() == move.kind()
            && other.card().equals(move.card())
            && other.target().equals(move.target()))
        .toList();
    if (ways.size() > 1) {
      step.button(
          TableCommand.SECOND_BUTTON,
          words.get("button.other_way"),
          () -> change(ways.get((ways.indexOf(move) + 1) % ways.size())));
    }
    return desk.cancellable(step, card);
  }

  private String summary() {
    Words words = desk.words();
    List<String> parts = new ArrayList<>();
    move.mined().ifPresent(gem -> parts.add(words.get("pay.mine", Words.card(gem))));
    if (!move.tapped().isEmpty()) {
      parts.add(words.get("pay.gems", Words.cards(move.tapped())));
    }
    if (move.pool() > 0) {
      parts.add(words.get("pay.pool", move.pool()));
    }
    parts.add(words.get("pay.change"));
    return String.join(" ", parts) + (move.isRoyalCharge() ? "\n" + words.get("pay.charge") : "");
  }

  /** The pool makes up for a gem taken out, and a gem added to a full payment replaces another. */
  private Move toggled(Card gem) {
    int cost = move.card().orElseThrow().rank().cost();
    List<Card> gems = new ArrayList<>(move.tapped());
    if (!gems.remove(gem)) {
      if (gems.size() == cost) {
        gems.remove(Collections.max(
            gems, Comparator.comparingInt(other -> Math.abs(other.rank().compareTo(gem.rank())))));
      }
      gems.add(gem);
    }
    Move pooled = move.withPayment(gems, cost - gems.size());
    return desk.view().check(pooled).isEmpty()
        ? pooled
        : move.withPayment(gems, Math.min(move.pool(), cost - gems.size()));
  }

  private void change(Move other) {
    desk.go(new Payment(desk, other).step());
  }
}

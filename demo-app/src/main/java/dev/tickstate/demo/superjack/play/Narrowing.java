package dev.tickstate.demo.superjack.play;

import com.google.common.collect.Sets;
import dev.tickstate.demo.superjack.table.Spot;
import dev.tickstate.demo.superjack.table.Step;
import dev.tickstate.demo.superjack.table.Words;
import dev.tickstate.superjack.Card;
import dev.tickstate.superjack.Move;
import dev.tickstate.superjack.Move.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Asks about the moves of one card until a single one is left: what, with which, at what. */
record Narrowing(Desk desk, Card card) {
  /** Every other use of a card costs something, so it is named before it happens. */
  private static final Set<Kind> OBVIOUS = Sets.immutableEnumSet(
      Kind.PLAY_GEM, Kind.PLAY_CREATURE, Kind.COUNTER, Kind.DISCARD, Kind.ASSIGN_DAMAGE);

  private static final Set<Kind> AIMED = Sets.immutableEnumSet(
      Kind.FIREBALL, Kind.ACE_SPELL, Kind.MIND_CONTROL, Kind.ROYAL_SACRIFICE, Kind.GRAVEDIGGER);

  /** Asks which use is wanted, a coming attack being the last of them. */
  void begin(List<Move> moves, Optional<Runnable> attack) {
    Map<Kind, List<Move>> byKind = group(moves, Move::kind);
    if (byKind.size() == 1 && OBVIOUS.contains(moves.get(0).kind())) {
      finish(Collections.min(moves, Comparator.comparingInt(Move::damage)));
      return;
    }
    Step step = desk.step(isPayingGem() ? "use.gem" : "use", Words.card(card));
    byKind.forEach((kind, ofKind) -> {
      String gems = ofKind.get(0).hasPayment() || group(ofKind, Move::tapped).size() > 1
          ? ""
          : "  " + Words.cards(ofKind.get(0).tapped());
      step.option(desk.words().verb(kind) + gems, detail(kind), () -> askWhatToTap(ofKind));
    });
    attack.ifPresent(
        plan -> step.option(desk.words().get("phase.attack"), detail(Kind.ATTACK), plan));
    List<List<Move>> options = new ArrayList<>(byKind.values());
    attack.ifPresent(any -> options.add(List.of(Move.attack(desk.player(), card))));
    askOption(step, options);
  }

  /** A newcomer who wants to pay for a creature tries its gems first. */
  private boolean isPayingGem() {
    return card.isGem()
        && desk.view().choices().stream()
            .anyMatch(
                move -> move.hasPayment() && move.card().orElseThrow().color() == card.color());
  }

  private void askWhatToTap(List<Move> moves) {
    Map<List<Card>, List<Move>> byTapped = group(moves, Move::tapped);
    if (byTapped.size() == 1 || moves.get(0).hasPayment()) {
      askTarget(moves);
      return;
    }
    Kind kind = moves.get(0).kind();
    Step step = desk.step("tap", desk.words().verb(kind));
    byTapped.forEach((tapped, tapping) ->
        step.option(Words.cards(tapped), detail(kind), () -> askTarget(tapping)));
    askOption(step, List.copyOf(byTapped.values()));
  }

  private void askTarget(List<Move> moves) {
    Kind kind = moves.get(0).kind();
    Map<Optional<Spot>, List<Move>> byTarget = group(moves, this::targetOf);
    if (byTarget.size() == 1 && !AIMED.contains(kind)) {
      askWhatToLose(moves);
      return;
    }
    Step step = new Step(desk.words().get("ask.target", desk.words().verb(kind)), detail(kind));
    byTarget.forEach(
        (target, aimed) -> step.choice(target.orElseThrow(), () -> askWhatToLose(aimed)));
    step.guiding(Suggestion.among(group(moves, move -> targetOf(move).orElseThrow())));
    if (kind == Kind.GRAVEDIGGER) {
      step.tray(
          moves.stream().map(move -> move.target().orElseThrow()).distinct().toList());
    }
    ask(step.narrow()
        .focusFirst(Collections.min(step.choices(), Comparator.comparing(this::isFriendly))));
  }

  private void askWhatToLose(List<Move> moves) {
    if (moves.size() == 1) {
      finish(moves.get(0));
      return;
    }
    Step step = desk.step("lose", desk.words().verb(moves.get(0).kind()));
    moves.forEach(move -> step.choice(Spot.of(move.card().orElseThrow()), () -> finish(move)));
    step.guiding(Suggestion.among(group(moves, move -> Spot.of(move.card().orElseThrow()))));
    ask(step.narrow().focusFirst(step.choices().get(0)));
  }

  private void finish(Move move) {
    if (move.hasPayment()) {
      desk.go(new Payment(desk, move).step().focusFirst(new Spot.OnButton(0)));
    } else {
      desk.play(move);
    }
  }

  private Optional<Spot> targetOf(Move move) {
    boolean ontoThisJack =
        move.kind() == Kind.STACK && move.target().orElseThrow().equals(card);
    return (ontoThisJack ? move.card() : move.target())
        .map(Spot::of)
        .or(() -> move.targetPlayer().map(Spot.OnPlayer::new));
  }

  private boolean isFriendly(Spot spot) {
    return spot.equals(new Spot.OnPlayer(desk.player()))
        || desk.view().creatures(desk.player()).stream()
            .anyMatch(creature -> Spot.of(creature.card()).equals(spot));
  }

  private String detail(Kind kind) {
    return desk.words().get("verb." + Words.key(kind) + ".detail");
  }

  /** Takes the moves that each of the step's options leads to. */
  private void askOption(Step step, List<List<Move>> options) {
    Map<Spot, List<Move>> offered = new LinkedHashMap<>();
    options.forEach(moves -> offered.put(new Spot.OnOption(offered.size()), moves));
    ask(step.guiding(Suggestion.among(offered)).focusFirst(new Spot.OnOption(0)));
  }

  private void ask(Step step) {
    desk.go(desk.cancellable(step.about(card), card));
  }

  private static <K> Map<K, List<Move>> group(List<Move> moves, Function<Move, K> key) {
    return moves.stream()
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
  }
}

package dev.tickstate.demo.superjack.play;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Sets;
import dev.tickstate.demo.superjack.table.Spot;
import dev.tickstate.demo.superjack.table.Step;
import dev.tickstate.demo.superjack.table.TableCommand;
import dev.tickstate.demo.superjack.table.Words;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.superjack.Card;
import dev.tickstate.superjack.Creature;
import dev.tickstate.superjack.Move;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Plans attackers and blockers. A declaration is final, so none is made until the plan is. */
record Declarations(Desk desk) {
  Step attackers(Set<Card> planned) {
    List<Card> able =
        moves(Move.Kind.ATTACK).map(move -> move.card().orElseThrow()).toList();
    Step step = desk.step("attack").explaining(desk::whyNot);
    for (Card card : able) {
      step.choice(
          Spot.of(card),
          () ->
              desk.go(attackers(Sets.symmetricDifference(planned, Set.of(card)).immutableCopy())));
    }
    planned.forEach(step::mark);
    step.guiding(wanted -> guide(
        Lists.transform(List.copyOf(planned), card -> Move.attack(desk.player(), card)),
        wanted,
        planned.isEmpty() ? 1 : 0));
    Runnable attack = () -> declare(
        able.stream().filter(planned::contains).map(card -> Move.attack(desk.player(), card)));
    // The main button led here, so pressing it again must not give up the attack.
    return planned.isEmpty()
        ? step.button(
                TableCommand.MAIN_BUTTON,
                label("everyone"),
                () -> desk.go(attackers(ImmutableSet.copyOf(able))))
            .button(TableCommand.SECOND_BUTTON, label("no_attack"), attack)
        : step.button(TableCommand.MAIN_BUTTON, label("attack", planned.size()), attack)
            .button(
                TableCommand.SECOND_BUTTON, label("nobody"), () -> desk.go(attackers(Set.of())));
  }

  Step blockers(Map<Card, Card> planned) {
    List<Move> plan = planned.entrySet().stream()
        .map(block -> Move.block(desk.player(), block.getKey(), block.getValue()))
        .toList();
    Step step = Forecast.of(desk.view(), plan).explain(desk, "block").explaining(desk::whyNot);
    Multimaps.index(moves(Move.Kind.BLOCK).toList(), move -> move.card().orElseThrow())
        .asMap()
        .forEach((blocker, blocks) ->
            step.choice(Spot.of(blocker), () -> pickAttacker(planned, blocker, blocks)));
    planned.forEach(step::block);
    step.guiding(wanted -> guide(plan, wanted, 0));
    return step.button(
        TableCommand.MAIN_BUTTON,
        planned.isEmpty() ? label("no_block") : label("block", planned.size()),
        () -> declare(plan.stream()));
  }

  private void pickAttacker(Map<Card, Card> planned, Card blocker, Collection<Move> blocks) {
    Map<Card, Card> changed = new TreeMap<>(planned);
    Runnable back = () -> desk.go(blockers(changed).focusFirst(Spot.of(blocker)));
    Consumer<Move> plan = block -> {
      changed.put(blocker, block.target().orElseThrow());
      back.run();
    };
    if (changed.remove(blocker) != null) {
      back.run();
    } else if (blocks.size() == 1) {
      blocks.forEach(plan);
    } else {
      Step step = desk.step("block.whom", Words.card(blocker))
          .about(blocker)
          .narrow()
          .explaining(card -> desk.view()
              .creature(card)
              .filter(Creature::isAttacking)
              .flatMap(any -> desk.view().check(Move.block(desk.player(), blocker, card)))
              .map(desk.words()::rule));
      blocks.forEach(
          block -> step.choice(Spot.of(block.target().orElseThrow()), () -> plan.accept(block)));
      planned.forEach(step::block);
      step.guiding(wanted -> wanted.stream()
          .filter(blocks::contains)
          .findFirst()
          .flatMap(Move::target)
          .map(Spot::of));
      desk.go(step.button(MenuCommand.BACK, label("cancel"), back)
          .focusFirst(step.choices().get(0)));
    }
  }

  /** Leads to the first creature that is not planned as wanted, and then to the button. */
  private static Optional<Spot> guide(List<Move> planned, List<Move> wanted, int confirmButton) {
    if (!Set.of(Move.Kind.ATTACK, Move.Kind.BLOCK, Move.Kind.DONE)
        .contains(wanted.get(0).kind())) {
      return Optional.empty();
    }
    return Stream.concat(planned.stream(), wanted.stream())
        .filter(move -> planned.contains(move) != wanted.contains(move))
        .flatMap(move -> move.card().map(Spot::of).stream())
        .findFirst()
        .or(() -> Optional.of(new Spot.OnButton(confirmButton)));
  }

  private void declare(Stream<Move> declarations) {
    desk.play(
        Stream.concat(declarations, Stream.of(Move.done(desk.player()))).toArray(Move[]::new));
  }

  private Stream<Move> moves(Move.Kind kind) {
    return desk.view().legalMoves().stream().filter(move -> move.kind() == kind);
  }

  private String label(String key, Object... arguments) {
    return desk.words().get("button." + key, arguments);
  }
}

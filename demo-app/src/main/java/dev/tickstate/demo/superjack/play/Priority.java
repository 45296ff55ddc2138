package dev.tickstate.demo.superjack.play;

import dev.tickstate.demo.superjack.table.Spot;
import dev.tickstate.demo.superjack.table.Step;
import dev.tickstate.demo.superjack.table.TableCommand;
import dev.tickstate.demo.superjack.table.Words;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.superjack.Card;
import dev.tickstate.superjack.Creature;
import dev.tickstate.superjack.Move;
import dev.tickstate.superjack.PendingAce;
import dev.tickstate.superjack.Phase;
import dev.tickstate.superjack.Player;
import dev.tickstate.superjack.Prompt;
import dev.tickstate.superjack.SuperjackView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The step in which any card may be picked up, or the moment passed on. */
record Priority(Desk desk) {
  Step step() {
    SuperjackView view = desk.view();
    Player player = desk.player();
    Step step = switch (view.prompt()) {
      case MULLIGAN ->
        withButton(
                desk.step("mulligan", desk.words().name(view.currentPlayer())),
                "keep",
                Move.accept(player))
            .button(
                TableCommand.SECOND_BUTTON,
                label("mulligan"),
                () -> desk.play(Move.mulligan(player)));
      case COUNTER ->
        withButton(counterStep(view.pendingAce().orElseThrow()), "decline", Move.decline(player));
      case DISCARD -> desk.step("discard");
      case ASSIGN_DAMAGE ->
        desk.step(
            "assign",
            view.creatures(player).stream().mapToInt(Creature::unassignedPower).sum());
      default -> passingStep();
    };
    List<Card> cards = new ArrayList<>(view.hand());
    view.gems(player).forEach(gem -> cards.add(gem.card()));
    Arrays.stream(Player.values())
        .forEach(side -> view.creatures(side).forEach(creature -> cards.add(creature.card())));
    Optional<ComingAttack> coming = ComingAttack.of(desk);
    Map<Spot, List<Move>> offered = new LinkedHashMap<>();
    for (Card card : cards) {
      List<Move> moves = view.choicesWith(card);
      Optional<Runnable> attack = coming.flatMap(ahead -> ahead.ledBy(card));
      offered.put(Spot.of(card), moves);
      if (moves.isEmpty()) {
        attack.ifPresent(plan -> step.choice(Spot.of(card), plan));
      } else {
        step.choice(Spot.of(card), () -> new Narrowing(desk, card).begin(moves, attack));
      }
    }
    step.guiding(wanted -> switch (wanted.get(0).kind()) {
      case ACCEPT, DECLINE -> Optional.of(new Spot.OnButton(0));
      case MULLIGAN -> Optional.of(new Spot.OnButton(1));
      case PASS ->
        Optional.of(
            new Spot.OnButton(step.actionOf(TableCommand.SECOND_BUTTON).isPresent() ? 1 : 0));
      case ATTACK -> wanted.get(0).card().map(Spot::of);
      default -> Suggestion.among(offered).apply(wanted);
    });
    return view.prompt() == Prompt.MULLIGAN
        ? step
        : step.explaining(
            card -> coming.flatMap(ahead -> ahead.whyNot(card)).or(() -> desk.whyNot(card)));
  }

  private Step counterStep(PendingAce ace) {
    String key = ace.countered()
        ? "counter.back"
        : ace.target().isPresent() ? "counter.spell" : "counter.creature";
    return desk.step(key, Words.card(ace.card()), ace.target().map(Words::card).orElse(""));
  }

  private Step passingStep() {
    SuperjackView view = desk.view();
    Move pass = Move.pass(desk.player());
    if (!view.fireballs().isEmpty()) {
      return withButton(Forecast.of(view, List.of()).explain(desk, "fireball"), "land", pass);
    } else if (view.prompt() == Prompt.RESPOND) {
      return withButton(desk.step("respond"), "pass", pass);
    }
    return switch (view.phase()) {
      case MAIN, SECOND_MAIN -> mainStep();
      case FINAL_INSTANT -> withButton(desk.step("final"), "my_turn", pass);
      default -> withButton(Forecast.of(view, List.of()).explain(desk, "combat"), "fight", pass);
    };
  }

  private Step mainStep() {
    SuperjackView view = desk.view();
    Player player = desk.player();
    boolean first = view.phase() == Phase.MAIN;
    boolean attacks = ComingAttack.of(desk).filter(ComingAttack::isPossible).isPresent();
    String advice = offers(Move.Kind.PLAY_GEM)
        ? "gem"
        : offers(Move.Kind.PLAY_CREATURE) ? "creature" : attacks ? "attack" : "end";
    var step = new Step(
        desk.words().get(first ? "ask.main" : "ask.second_main"),
        desk.words().get("advice." + advice));
    Move[] ending = first
        ? new Move[] {Move.pass(player), Move.done(player), Move.pass(player)}
        : new Move[] {Move.pass(player)};
    if (attacks) {
      withButton(step, "to_combat", Move.pass(player));
    }
    return step.button(
        attacks ? TableCommand.SECOND_BUTTON : TableCommand.MAIN_BUTTON,
        label("end_turn"),
        () -> endTurn(ending));
  }

  /** One press too many while the other player finishes should not cost the turn's gem. */
  private void endTurn(Move[] ending) {
    if (!offers(Move.Kind.PLAY_GEM)) {
      desk.play(ending);
      return;
    }
    Runnable back = () -> desk.go(desk.firstStep());
    desk.go(desk.step("no_gem")
        .option(label("go_back"), desk.words().get("no_gem.back"), back)
        .option(label("end_turn"), desk.words().get("no_gem.end"), () -> desk.play(ending))
        .button(MenuCommand.BACK, label("cancel"), back)
        .focusFirst(new Spot.OnOption(0)));
  }

  private boolean offers(Move.Kind kind) {
    return desk.view().choices().stream().anyMatch(move -> move.kind() == kind);
  }

  private Step withButton(Step step, String key, Move move) {
    return step.button(TableCommand.MAIN_BUTTON, label(key), () -> desk.play(move));
  }

  private String label(String key) {
    return desk.words().get("button." + key);
  }
}

package dev.tickstate.lily;

import static com.google.common.base.Preconditions.checkState;

import dev.tickstate.fsm.Engine;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.battle.BattleConfiguration;
import dev.tickstate.lily.battle.Tunable;
import dev.tickstate.lily.battle.Tuning;
import dev.tickstate.lily.view.ActorView;
import dev.tickstate.lily.view.BattleView;
import dev.tickstate.lily.view.BossView;
import dev.tickstate.lily.view.ShotView;
import dev.tickstate.lily.view.StrikeView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A game under test, driven by inputs alone, with every event that it has emitted. */
class Play {
  static final LilyInput NOTHING = LilyInput.none();
  static final LilyInput TAP = NOTHING.withPress(LilyCommand.ATTACK);
  static final LilyInput HOLD = NOTHING.withAttackHeld(true);
  static final LilyInput CONFIRM = NOTHING.withPress(LilyCommand.CONFIRM);
  static final LilyInput PAUSE = NOTHING.withPress(LilyCommand.PAUSE);
  static final LilyInput SKIP = NOTHING.withPress(LilyCommand.SKIP);
  static final LilyBot STILL = view -> NOTHING;
  static final Vec LEFT = new Vec(-1, 0);
  static final Vec RIGHT = new Vec(1, 0);

  /** Multiplies the rounds of the random tests. */
  static final int SCALE = Integer.getInteger("tickstate.scale", 1);

  private static final int PATIENCE = 60 * 60 * 10;

  final LilyQuest quest;
  final List<LilyEvent> events = new ArrayList<>();

  Play(LilyQuest quest) {
    this.quest = quest;
    events.addAll(quest.takeEvents());
  }

  static Play of(LilySettings settings) {
    return new Play(LilyQuest.start(1, settings, Engine.COMPILED));
  }

  static Play fight(String boss) {
    return of(LilySettings.fight(boss));
  }

  /** Starts a story in the hub, with those bosses beaten. */
  static Play hub(String... beaten) {
    LilyProgress progress = LilyProgress.none().withOpeningSeen();
    for (String id : beaten) {
      progress = progress.withBeaten(id);
    }
    return of(LilySettings.story(progress));
  }

  static int ticks(Tunable duration) {
    return Tuning.defaults().getInt(duration);
  }

  /** Returns a damage as the smart bot deals it, whose parries are perfect. */
  static int perfect(Tunable damage) {
    return ticks(damage) + ticks(Tunable.PERFECT_BONUS);
  }

  static double usual(Tunable tunable) {
    return Tuning.defaults().get(tunable);
  }

  /** Returns an independent game at the same moment, with no events yet. */
  Play copy() {
    return new Play(LilyQuest.restore(Engine.COMPILED, quest.snapshot()));
  }

  void step(LilyInput input) {
    quest.step(input);
    events.addAll(quest.takeEvents());
  }

  void step(LilyInput input, int ticks) {
    for (int i = 0; i < ticks; i++) {
      step(input);
    }
  }

  /** Lets a bot play until the condition holds, and returns the steps that took. */
  int until(LilyBot bot, BooleanSupplier condition) {
    int steps = 0;
    while (!condition.getAsBoolean()) {
      checkState(
          steps++ < PATIENCE && !quest.isOver(),
          "It never happened; the game is in %s",
          view().state());
      step(bot.next(view()));
    }
    return steps;
  }

  int until(LilyBot bot, LilyEvent.Type type) {
    int before = names(type).size();
    return until(bot, () -> names(type).size() > before);
  }

  int until(LilyBot bot, GameConfiguration.State state) {
    return until(bot, () -> view().isIn(state));
  }

  int untilBoss(LilyBot bot, Enum<?> state) {
    return until(bot, () -> boss().state().equals(state.name()));
  }

  void thaw() {
    until(STILL, () -> !battle().isFrozen());
  }

  /** Walks up to someone in the hub, by way of the open ground in front of the gates. */
  void walkTo(String id) {
    Vec goal = actor(id).position();
    for (Vec stop : List.of(new Vec(lily().x() + 3, 70), new Vec(goal.x(), 70))) {
      until(view -> NOTHING.withMove(stop.minus(lily())), () -> lily().distanceTo(stop) < 2);
    }
    until(
        view -> NOTHING.withMove(goal.minus(lily())),
        () -> view().nearby().filter(near -> near.id().equals(id)).isPresent());
  }

  List<String> names(LilyEvent.Type type) {
    return events.stream()
        .filter(event -> event.type() == type)
        .map(LilyEvent::name)
        .toList();
  }

  LilyView view() {
    return quest.view();
  }

  BattleView battle() {
    return view().battle().orElseThrow();
  }

  BattleConfiguration.State state() {
    return battle().state();
  }

  BossView boss() {
    return battle().boss();
  }

  Vec lily() {
    return view().lily().position();
  }

  Vec foe() {
    return boss().actor().position();
  }

  ActorView actor(String id) {
    return view().actors().stream()
        .filter(actor -> actor.id().equals(id))
        .findFirst()
        .orElseThrow();
  }

  List<ShotView> shots(ShotView.Status status) {
    return battle().shots().stream().filter(shot -> shot.status() == status).toList();
  }

  List<StrikeView> strikes(String kind) {
    return battle().strikes().stream()
        .filter(strike -> strike.kind().equals(kind))
        .toList();
  }

  int hitsTaken() {
    return battle().maxHealth() - battle().health();
  }

  int damageDealt() {
    return boss().maxHealth() - boss().health();
  }
}

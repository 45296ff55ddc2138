package dev.tickstate.lily.internal.fight;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.Snapshot;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.lily.LilyCommand;
import dev.tickstate.lily.LilyEvent;
import dev.tickstate.lily.LilyInput;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.battle.BattleConfiguration;
import dev.tickstate.lily.battle.BattleTable;
import dev.tickstate.lily.battle.Tunable;
import dev.tickstate.lily.battle.Tuning;
import dev.tickstate.lily.boss.Boss;
import dev.tickstate.lily.boss.BossControl;
import dev.tickstate.lily.boss.BossEvent;
import dev.tickstate.lily.internal.stage.Stage;
import dev.tickstate.lily.internal.view.Views;
import dev.tickstate.lily.view.BattleView;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One fight, from the first tick to the last. */
public final class Fight implements Inspectable {
  /** What a fight needs from the game round it. In sparring nobody loses health. */
  public record Setup(
      Boss boss,
      boolean sparring,
      boolean timingCounts,
      Stage stage,
      Tuning tuning,
      SeededRandom random,
      Engine engine,
      Consumer<LilyEvent> events) {}

  private final Setup setup;
  private final Ring ring;
  private final Hero hero;
  private final Foe foe;
  private final Flight flight;
  private final Machine<?, BossEvent, BossControl> mind;

  /** The world time that has not yet made a whole tick of the boss's chart. */
  private double owedTime;

  private Fight(Setup setup, @Nullable SaveData saved) {
    this.setup = setup;
    this.ring = new Ring(setup.tuning(), setup.stage(), setup.boss().id(), setup.events());
    this.foe = new Foe(setup.boss(), ring, setup.random(), setup.sparring());
    if (saved == null) {
      this.hero =
          new Hero(ring, BattleTable.start(setup.tuning(), setup.engine()), setup.timingCounts());
      this.mind = setup.boss().chart().start(setup.engine(), foe);
    } else {
      this.hero = new Hero(
          ring,
          BattleTable.restore(setup.engine(), saved.getData("table"), setup.tuning()),
          setup.timingCounts());
      this.mind = setup
          .boss()
          .chart()
          .restore(setup.engine(), Snapshot.fromData(saved.getData("chart")), foe);
      hero.read(saved.getData("lily"));
      foe.read(saved.getData("boss"));
      ring.read(saved.getData("air"));
      owedTime = saved.getDouble("owedTime", 0, 1);
    }
    this.flight = new Flight(ring, hero, foe);
  }

  public static Fight start(Setup setup) {
    return new Fight(setup, null);
  }

  public static Fight restore(Setup setup, SaveData saved) {
    return new Fight(setup, saved);
  }

  /** Runs one tick, given whether the attack button was down at the end of the one before. */
  public void tick(LilyInput input, boolean attackWasHeld) {
    hero.takeAim(input);
    boolean running = hero.table.tick();
    hero.obey();
    pressButtons(input, attackWasHeld);
    if (running) {
      moveAndCollide(input.move());
    }
    while (!ring.news.isEmpty()) {
      BossEvent event = ring.news.remove();
      if (foe.health() > 0) {
        mind.send(event);
      }
    }
    if (running && foe.health() > 0) {
      tickMind();
    }
  }

  private void pressButtons(LilyInput input, boolean wasHeld) {
    boolean pressed = input.isPressed(LilyCommand.ATTACK) || (input.isAttackHeld() && !wasHeld);
    if (input.isPressed(LilyCommand.CANCEL)) {
      hero.table.cancel();
    }
    if (pressed) {
      hero.table.release();
      hero.obey();
      hero.table.press();
    }
    if (!input.isAttackHeld() && (pressed || wasHeld)) {
      hero.table.release();
    }
    hero.obey();
  }

  private void moveAndCollide(Vec move) {
    double time = hero.table.timeScale();
    owedTime += time;
    hero.advance(move);
    foe.advance(time);
    if (ring.dive().isEmpty()
        && hero.table.state() != BattleConfiguration.State.BULLET_TIME_PROJECTILE) {
      ring.lily.keepOff(foe.position(), foe.radius() + hero.radius(), hero.radius(), ring.arena);
    }
    Contacts contacts = new Contacts(ring, hero);
    flight.advance(time, contacts);
    ring.hazards.forEach(hazard -> hazard.advance(time, ring));
    ring.hazards.removeIf(Hazard::isOver);
    ring.hazards.forEach(contacts::meet);
    contacts.settle(!setup.sparring());
    hero.obey();
    hero.cut(foe);
    hero.keepBalance();
  }

  private void tickMind() {
    if (owedTime > 1 - Ring.ROUNDING) {
      owedTime = Math.max(0, owedTime - 1);
      mind.tick();
    }
  }

  /** The attack button went up during a pause. */
  public void releaseUnseen() {
    hero.table.releaseUnseen();
    hero.obey();
  }

  public boolean isWon() {
    return foe.health() == 0 || mind.isFinished();
  }

  public boolean isLost() {
    return hero.health() == 0;
  }

  /** Clears the air and strikes the last poses. */
  public void end() {
    boolean won = isWon();
    if (foe.health() == 0) {
      mind.send(BossEvent.DEFEATED);
    }
    foe.stop();
    foe.guard(false);
    foe.hint("");
    foe.pose(won ? "down" : "idle");
    ring.missiles.clear();
    ring.hazards.clear();
    owedTime = 0;
    releaseUnseen();
    ring.lily.startPose(won ? "cheer" : "down");
    ring.emit(
        won ? LilyEvent.Type.VICTORY : LilyEvent.Type.DEFEAT,
        ring.boss.id,
        (won ? ring.boss : ring.lily).position);
  }

  /** Runs one tick after the end, in which only the clocks and the animations go on. */
  public void linger() {
    if (hero.table.tick()) {
      setup.stage().age();
    }
    hero.table.takeCues();
  }

  public BattleView view() {
    BattleTable table = hero.table;
    return new Views.Battle(
        table.state(),
        table.ticksInState(),
        table.fractionLeft(),
        hero.health(),
        ring.tuning.getInt(Tunable.LILY_HEALTH),
        table.isInvulnerable(),
        hero.timing.isOffBalance(),
        table.isFrozen(),
        table.timeScale(),
        hero.aim(),
        hero.hitbox(),
        table.chargeRange(),
        table.state() == BattleConfiguration.State.CHARGE
            ? Optional.of(hero.teleportTarget())
            : Optional.empty(),
        foe.view(stateName(mind)),
        ring.missiles.stream().map(Missile::view).toList(),
        ring.hazards.stream().map(hazard -> hazard.view(ring.arena)).toList(),
        foe.shownHint());
  }

  private static <S> String stateName(MachineView<S, ?> machine) {
    return machine.chart().nameOf(machine.state());
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return List.of(hero.table.machines().get(0), mind);
  }

  public SaveData toData() {
    return SaveData.builder()
        .put("table", hero.table.snapshot())
        .put("lily", hero.toData())
        .put("chart", mind.snapshot().toData())
        .put("boss", foe.toData())
        .put("air", ring.toData())
        .put("owedTime", owedTime)
        .build();
  }
}

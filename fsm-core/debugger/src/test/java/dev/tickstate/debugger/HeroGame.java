package dev.tickstate.debugger;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.Statechart;
import java.util.List;

/** A game with what is awkward to debug: payloads, deferral, an action that throws, and an end. */
final class HeroGame implements Inspectable {
  enum Element {
    FIRE,
    FROST
  }

  static final Chart<String, String, HeroGame> HERO = Chart.of(new Hero());
  static final Chart<String, String, HeroGame> BAT = Chart.of(new Bat());

  final Machine<String, String, HeroGame> bat = BAT.start(Engine.COMPILED, this);
  final Crowd<String, String, HeroGame> party = Crowd.of(HERO);
  final long[] members = new long[60];
  Machine<String, String, HeroGame> hero = HERO.start(Engine.COMPILED, this);
  int health = 10;
  Object said = "nothing";

  /** A guard reads it, but no value shows it. */
  boolean brave;

  private static final class Hero extends Statechart<String, String, HeroGame> {
    @Override
    protected void define(ChartBuilder<String, String, HeroGame> chart) {
      chart.states("idle", "struck", "stunned", "charging", "dead");
      chart.state("struck").as(StateKind.CHOICE);
      chart.state("dead").as(StateKind.FINAL);
      chart.state("stunned").defer("heal", "charge");
      chart.from("idle").on("hit").to("struck");
      chart.from("struck").when("weak", game -> game.health <= 0).to("dead");
      chart
          .from("struck")
          .run(Integer.class, (game, harm) -> game.health -= harm)
          .to("stunned");
      chart.from("idle").on("stun").to("stunned");
      chart.from("stunned", "charging").on("recover").to("idle");
      chart
          .from("idle")
          .on("heal")
          .run(Integer.class, (game, by) -> game.health += by)
          .stay();
      chart.from("idle").on("charge").when("brave", game -> game.brave).to("charging");
      chart
          .from("idle")
          .on("say")
          .run(String.class, (game, it) -> game.said = it)
          .stay();
      chart
          .from("idle")
          .on("cast")
          .run(Element.class, (game, it) -> game.said = it)
          .stay();
      chart
          .from("idle")
          .on("nod")
          .run(Boolean.class, (game, it) -> game.said = it)
          .stay();
      chart
          .from("idle")
          .on("aim")
          .run(Float.class, (game, it) -> game.said = it)
          .stay();
      chart.from("idle").on("trip").run(HeroGame::trip).to("stunned");
      chart.from("idle").on("fall").to("dead");
    }
  }

  private static final class Bat extends Statechart<String, String, HeroGame> {
    @Override
    protected void define(ChartBuilder<String, String, HeroGame> chart) {
      chart.states("wings up", "wings down");
      chart.from("wings up").after(2).to("wings down");
      chart.from("wings down").after(1).to("wings up");
    }
  }

  HeroGame() {
    for (int i = 0; i < members.length; i++) {
      members[i] = party.spawn(this);
    }
  }

  private void trip() {
    throw new IllegalStateException("no floor");
  }

  void tick() {
    hero.tick();
    bat.tick();
    party.tick();
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return List.of(hero, bat);
  }

  @Override
  public void inspect(Inspection inspection) {
    inspection.value("health", health);
    inspection.value("said", said);
    inspection.crowd("Party", party);
  }
}

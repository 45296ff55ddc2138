package dev.tickstate.debugger;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.Statechart;
import java.net.URI;
import java.util.List;

/** A small game to debug. The browser's tests run it as a program. */
final class SentryGame implements Inspectable {
  static final String MARKUP = "<img src=x onerror=alert(1)> & \"co\"";
  static final Chart<String, String, SentryGame> CHART = Chart.of(new Sentry());

  final Machine<String, String, SentryGame> sentry = CHART.start(Engine.COMPILED, this);
  final Crowd<String, String, SentryGame> garrison = Crowd.of(CHART);
  final long sleeper;
  int ticks;
  boolean hasKey;
  boolean recording;

  private static final class Sentry extends Statechart<String, String, SentryGame> {
    @Override
    protected void define(ChartBuilder<String, String, SentryGame> chart) {
      chart.states("duty", "gone", MARKUP);
      chart.state("duty").children("patrol", "rest");
      chart.from("patrol").after(30).to("rest");
      chart.from("rest").after(20).to("patrol");
      chart.from("duty").on("leave").when("has key", game -> game.hasKey).to("gone");
      chart.from("duty").on("doze").to(MARKUP);
      chart.from(MARKUP).on("wake").to("duty");
    }
  }

  SentryGame() {
    garrison.spawn(this);
    garrison.spawn(this);
    sleeper = garrison.spawn(this);
    garrison.send(sleeper, "doze");
  }

  void tick() {
    sentry.tick();
    garrison.tick();
    if (++ticks % 10 == 0) {
      sentry.send("leave");
    }
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return List.of(sentry);
  }

  @Override
  public void inspect(Inspection inspection) {
    inspection.value("ticks", ticks);
    inspection.group("Pockets").condition("has key", hasKey);
    inspection.crowd("Garrison", garrison);
    if (recording) {
      inspection.markRecorded();
    }
  }

  public static void main(String[] arguments) throws InterruptedException {
    SentryGame game = new SentryGame();
    Debugger debugger = Debugger.attach(game);
    URI openThis = debugger.address();
    System.out.println(openThis);
    while (true) {
      if (debugger.beginTick()) {
        game.tick();
      }
      Thread.sleep(16);
    }
  }
}

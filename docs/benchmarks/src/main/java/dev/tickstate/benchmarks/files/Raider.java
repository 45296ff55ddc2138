package dev.tickstate.benchmarks.files;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.files.Vocabulary;

/** An enemy with two regions, tick actions, polled rows and timers, in Java and as a file. */
final class Raider {
  static final String FILE = """
      constants: {sight: 50}
      regions:
        legs:
          patrol: {tick: stroll}
          chase: {tick: run}
          attack: {states: {windup: , strike: {entry: strike}}}
        skin: {well: , hurt: {tick: flash}}
      rows:
        - {from: patrol, when: gap < sight, to: chase}
        - {from: chase, when: gap <= 0, to: attack}
        - {from: windup, after: 12, to: strike}
        - {from: strike, after: 8, to: patrol}
        - {from: well, on: hit, to: hurt}
        - {from: hurt, after: 20, to: well}
      """;

  int gap;
  int blows;
  int flashes;

  Raider(int gap) {
    this.gap = gap;
  }

  static Chart<String, String, Raider> inJava() {
    return Chart.define("Raider", chart -> {
      chart.region("patrol", "chase", "attack").region("well", "hurt");
      chart.state("attack").children("windup", "strike");
      chart.state("patrol").onTick(Raider::stroll);
      chart.state("chase").onTick(Raider::run);
      chart.state("strike").onEntry(Raider::strike);
      chart.state("hurt").onTick(Raider::flash);
      chart.from("patrol").when("sees", it -> it.gap < 50).to("chase");
      chart.from("chase").when("reaches", it -> it.gap <= 0).to("attack");
      chart.from("windup").after(12).to("strike");
      chart.from("strike").after(8).to("patrol");
      chart.from("well").on("hit").to("hurt");
      chart.from("hurt").after(20).to("well");
    });
  }

  static Vocabulary<Raider> words() {
    return Vocabulary.<Raider>create()
        .action("stroll", Raider::stroll)
        .action("run", Raider::run)
        .action("strike", Raider::strike)
        .action("flash", Raider::flash)
        .number("gap", it -> it.gap);
  }

  private void stroll() {
    gap--;
  }

  private void run() {
    gap -= 2;
  }

  private void strike() {
    gap = 150 + ++blows % 50;
  }

  private void flash() {
    flashes++;
  }
}

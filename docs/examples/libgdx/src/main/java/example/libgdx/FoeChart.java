package example.libgdx;

import static example.libgdx.FoeChart.Cue.FLASH;
import static example.libgdx.FoeChart.Cue.STRUCK;
import static example.libgdx.FoeChart.Mode.ALIVE;
import static example.libgdx.FoeChart.Mode.DANGEROUS;
import static example.libgdx.FoeChart.Mode.GONE;
import static example.libgdx.FoeChart.Mode.HOP;
import static example.libgdx.FoeChart.Mode.PROWL;
import static example.libgdx.FoeChart.Mode.SHIVER;
import static example.libgdx.FoeChart.Mode.STUNNED;
import static example.libgdx.FoeChart.Mode.SWOOP;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.Statechart;

/** Every enemy prowls, gives fair warning and pounces: a gloom by hopping, a moth by swooping. */
final class FoeChart extends Statechart<FoeChart.Mode, FoeChart.Cue, Foe> {
  enum Mode {
    ALIVE,
    GONE,
    DANGEROUS,
    STUNNED,
    PROWL,
    SHIVER,
    HOP,
    SWOOP
  }

  enum Cue {
    STRUCK,
    FLASH
  }

  @Override
  protected void define(ChartBuilder<Mode, Cue, Foe> chart) {
    chart.states(ALIVE, GONE);
    chart.state(ALIVE).children(DANGEROUS, STUNNED);
    chart.state(DANGEROUS).children(PROWL, SHIVER, HOP, SWOOP);
    chart.state(PROWL).onTick(Foe::prowl);
    chart.state(HOP).onEntry(Foe::hop).onTick(Foe::move);
    chart.state(SWOOP).onEntry(Foe::swoop).onTick(Foe::move);
    chart.state(STUNNED).onTick(Foe::move);
    chart.state(GONE).as(StateKind.FINAL).onEntry(Foe::vanish);

    chart.from(PROWL).every(Foe::patience).when("sees the hero", Foe::seesHero).to(SHIVER);
    chart.from(SHIVER).after(32).when("flies", foe -> foe.flies).to(SWOOP);
    chart.from(SHIVER).after(32).when("walks", foe -> !foe.flies).to(HOP);
    chart.from(SWOOP).after(44).to(PROWL);
    chart.from(HOP).when("landed", foe -> foe.onFloor).to(PROWL);

    chart.from(DANGEROUS).on(STRUCK).run(Integer.class, Foe::takeBlow).to(STUNNED);
    chart.from(STUNNED).after(6).when("beaten", foe -> foe.health <= 0).to(GONE);
    chart.from(STUNNED).after(20).to(PROWL);
    chart.from(ALIVE).on(FLASH).when("in the light", Lamp.class, Foe::isLitBy).to(GONE);
    chart.from(ALIVE).when("sunk", Foe::hasSunk).to(GONE);
  }
}

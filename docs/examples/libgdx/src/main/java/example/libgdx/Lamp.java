package example.libgdx;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.StateKind;

/** A lamp catches while the hero stays near it, and draws moths until it burns. */
final class Lamp extends Body {
  static final int KINDLING_TICKS = 600;
  static final int FLARING_TICKS = 180;
  static final int RADIUS = 130;

  enum Mode {
    DARK,
    KINDLING,
    FLARING,
    LIT
  }

  /** Running away or being beaten puts a half-lit lamp out again. */
  static final Chart<Mode, Void, Lamp> LIFE = Chart.define("Life", chart -> {
    chart.states(Mode.DARK, Mode.KINDLING, Mode.FLARING, Mode.LIT);
    chart.state(Mode.LIT).as(StateKind.FINAL);
    chart.from(Mode.DARK).when("touched", Lamp::isTouched).run(Lamp::kindle).to(Mode.KINDLING);
    chart.from(Mode.KINDLING).every(Lamp::mothInterval).run(Lamp::drawMoth).stay();
    chart.from(Mode.KINDLING).when("left alone", Lamp::isAlone).to(Mode.DARK);
    chart.from(Mode.KINDLING).after(KINDLING_TICKS).run(Lamp::flash).to(Mode.FLARING);
    chart.from(Mode.FLARING).after(FLARING_TICKS).to(Mode.LIT);
  });

  Lamp(World world, double x, double y) {
    super(world, x, y);
  }

  private boolean isTouched() {
    return world.hero.hearts > 0 && isNear(world.hero, 12, 30);
  }

  private boolean isAlone() {
    return world.hero.hearts <= 0 || !isNear(world.hero, RADIUS, 300);
  }

  private void kindle() {
    world.show(Effect.KINDLE, this);
  }

  private int mothInterval() {
    return 48 - 14 * world.lampsLit;
  }

  private void drawMoth() {
    double angle = world.ticks() * 0.9;
    world.foes.spawn(new Foe(world, x + Math.cos(angle) * 110, y + 150, true));
  }

  private void flash() {
    world.lampsLit++;
    world.hero.heal();
    world.foes.send(foe -> true, Foe.FLASH, this);
    world.show(Effect.LIGHT, this);
  }
}

package example.libgdx;

import dev.tickstate.fsm.world.Fields;

/** One enemy's data, and what {@link FoeChart} does with it. */
final class Foe extends Body {
  boolean flies;
  int health;

  /** It sets each one's rhythm, so that a swarm does not move in step. */
  int temper;

  Foe(World world, double x, double y, boolean flies) {
    super(world, x, y);
    this.flies = flies;
    this.health = flies ? 1 : 2;
    this.temper = Math.floorMod((int) (x * 7 + y * 13), 97);
  }

  int patience() {
    return (flies ? 80 : 40) + temper;
  }

  boolean seesHero() {
    return isNear(world.hero, 90, 70) && (flies || onFloor);
  }

  void prowl() {
    double phase = world.ticks() / 30.0 + temper;
    if (!flies) {
      double direction = Math.signum(Math.sin(phase / 3));
      boolean floorAhead = world.level.at(x + direction * 8, y - 1) != '.';
      vx = floorAhead ? direction * 0.3 : 0;
    } else if (isNear(world.hero, 200, 200)) {
      // A moth circles above the hero until it is ready to swoop.
      vx = vx * 0.94 + Math.signum(world.hero.x + Math.cos(phase / 2) * 60 - x) * 0.05;
      vy = vy * 0.94 + Math.signum(world.hero.y + 40 + Math.sin(phase) * 14 - y) * 0.05;
    } else {
      vx = Math.cos(phase) * 0.3;
      vy = Math.sin(phase * 2) * 0.3;
    }
    move();
  }

  void hop() {
    vx = Math.max(-1.6, Math.min(1.6, (world.hero.x - x) / 28));
    vy = 4;
    onFloor = false;
  }

  void swoop() {
    headFor(world.hero, 1.7);
  }

  void move() {
    if (flies) {
      x += vx;
      y += world.level.at(x, y + vy) == '#' ? 0.5 : vy;
    } else {
      fall();
    }
  }

  void takeBlow(int damage) {
    health -= damage;
    vx = x < world.hero.x ? -1.4 : 1.4;
    vy = flies ? 0.5 : 2.4;
    world.show(Effect.HIT, this);
  }

  boolean isLitBy(Lamp lamp) {
    return isNear(lamp, Lamp.RADIUS + 80, 300);
  }

  void vanish() {
    world.dropCoin(this);
    world.show(Effect.POP, this);
    world.foes.remove(world.foes.current());
  }

  @Override
  public void fields(Fields f) {
    super.fields(f);
    flies = f.of("flies", flies);
    health = f.of("health", health);
    temper = f.of("temper", temper);
  }
}

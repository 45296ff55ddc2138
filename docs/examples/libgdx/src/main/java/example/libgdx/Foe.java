package example.libgdx;

import dev.tickstate.fsm.files.Vocabulary;
import dev.tickstate.fsm.task.Status;
import dev.tickstate.fsm.world.Fields;

/** One enemy's data, and what the files in {@code enemies} can do with it. */
final class Foe extends Body {
  static final String STRUCK = "struck";
  static final String FLASH = "flash";

  /** How it is drawn. The game knows none of a file's states, so a designer is free to add any. */
  enum Pose {
    CALM,
    WARNING,
    LEAPING,
    STUNNED
  }

  boolean flies;
  int health;
  Pose pose = Pose.CALM;

  /** It sets each one's rhythm, so that a swarm does not move in step. */
  int temper;

  Foe(World world, double x, double y, boolean flies) {
    super(world, x, y);
    this.flies = flies;
    this.health = flies ? 1 : 2;
    this.temper = Math.floorMod((int) (x * 7 + y * 13), 97);
  }

  static Vocabulary<Foe> words() {
    return Vocabulary.<Foe>create()
        .action("pose", Pose.class, (foe, pose) -> foe.pose = pose)
        .action("hop", Double.class, Foe::hop)
        .action("swoop", Double.class, (foe, speed) -> foe.headFor(foe.world.hero, speed))
        .action("take_wing", foe -> foe.flies = true)
        .action("take_blow", Integer.class, Foe::takeBlow)
        .action("vanish", Foe::vanish)
        .task("roam", Foe::roam)
        .task("drift", Foe::drift)
        .task("land", Foe::land)
        .condition("on_floor", foe -> foe.onFloor)
        .condition("sunk", Foe::hasSunk)
        .condition("in_the_light", Lamp.class, Foe::isLitBy)
        .number("across", foe -> Math.abs(foe.world.hero.x - foe.x))
        .number("above", foe -> Math.abs(foe.world.hero.y - foe.y))
        .number("health", foe -> foe.health)
        .events(STRUCK, FLASH)
        .random(foe -> foe.world.state.random());
  }

  private Status roam() {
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
    return drift();
  }

  private Status drift() {
    if (flies) {
      x += vx;
      y += world.level.at(x, y + vy) == '#' ? 0.5 : vy;
    } else {
      fall();
    }
    return Status.RUNNING;
  }

  private Status land() {
    fall();
    return onFloor ? Status.SUCCESS : Status.RUNNING;
  }

  private void hop(double upward) {
    vx = Math.max(-1.6, Math.min(1.6, (world.hero.x - x) / 28));
    vy = upward;
    onFloor = false;
  }

  private void takeBlow(int damage) {
    health -= damage;
    vx = x < world.hero.x ? -1.4 : 1.4;
    vy = flies ? 0.5 : 2.4;
    world.show(Effect.HIT, this);
  }

  private boolean isLitBy(Lamp lamp) {
    return isNear(lamp, Lamp.RADIUS + 80, 300);
  }

  private void vanish() {
    world.dropCoin(this);
    world.show(Effect.POP, this);
  }

  @Override
  public void fields(Fields f) {
    super.fields(f);
    flies = f.of("flies", flies);
    health = f.of("health", health);
    pose = f.of("pose", pose);
    temper = f.of("temper", temper);
  }
}

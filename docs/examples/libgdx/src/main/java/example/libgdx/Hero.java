package example.libgdx;

import dev.tickstate.fsm.world.Fields;

/** The hero's data, and what {@link HeroChart} does with it. */
final class Hero extends Body {
  private static final double SPEED = 1.7;
  private static final double LEAP = 5.3;

  int hearts = 3;
  int maxHearts = 3;
  int coins;
  int facing = 1;

  /** The controls, which are set before each tick. */
  int steering;

  boolean holdsJump;

  private boolean spareLeap;

  Hero(World world) {
    super(world, 0, 0);
    onFloor = true;
  }

  void run() {
    vx += (steering * SPEED - vx) * (onFloor ? 0.35 : 0.16);
    facing = steering == 0 ? facing : steering;
    fall();
  }

  void land() {
    spareLeap = true;
  }

  void leap() {
    vy = LEAP;
    onFloor = false;
    world.show(Effect.JUMP, this);
  }

  boolean hasSpareLeap() {
    return spareLeap && world.owns("boots");
  }

  void leapAgain() {
    spareLeap = false;
    leap();
  }

  void bounce() {
    vy = LEAP;
    spareLeap = true;
  }

  /** Letting go early makes a lower jump. */
  void cutJumpShort() {
    vy -= holdsJump ? 0 : 0.3;
  }

  int reach() {
    return world.owns("pole") ? 34 : 24;
  }

  void swing() {
    world.show(Effect.SWING, this);
  }

  void strike() {
    world.foes.send(this::reaches, Foe.STRUCK, world.owns("pole") ? 2 : 1);
  }

  private boolean reaches(Foe foe) {
    double ahead = (foe.x - x) * facing;
    return ahead > -6 && ahead < reach() + HALF_WIDTH && foe.y > y - 12 && foe.y < y + reach();
  }

  void takeHit(Body attacker) {
    hearts--;
    vx = x < attacker.x ? -3 : 3;
    vy = 2.5;
    world.show(Effect.HURT, this);
  }

  boolean isBeaten() {
    return hearts <= 0 || hasSunk();
  }

  void collapse() {
    hearts = 0;
    world.show(Effect.DOWN, this);
    // The swarm disperses, or each new try would be harder than the last.
    world.foes.removeIf(foe -> foe.flies && foe.isNear(this, 200, 300));
  }

  void heal() {
    hearts = maxHearts;
  }

  void returnToLamp() {
    world.level.each('@', this::standAt);
    world.lamps.forEach(Lamp.Mode.LIT, (lamp, id) -> standAt(lamp.x, lamp.y));
    world.lamps.forEach(Lamp.Mode.FLARING, (lamp, id) -> standAt(lamp.x, lamp.y));
    heal();
  }

  private void standAt(double feetX, double feetY) {
    x = feetX;
    y = feetY;
    vx = 0;
    vy = 0;
    onFloor = true;
  }

  @Override
  public void fields(Fields f) {
    super.fields(f);
    hearts = f.of("hearts", hearts);
    maxHearts = f.of("maxHearts", maxHearts);
    coins = f.of("coins", coins);
    facing = f.of("facing", facing);
    steering = f.of("steering", steering);
    holdsJump = f.of("holdsJump", holdsJump);
    spareLeap = f.of("spareLeap", spareLeap);
  }
}

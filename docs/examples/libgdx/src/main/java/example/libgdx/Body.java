package example.libgdx;

import dev.tickstate.fsm.world.Fields;
import dev.tickstate.fsm.world.Saved;

/** Something in the world. Its position is the middle of its feet. */
class Body implements Saved {
  static final double HALF_WIDTH = 4;
  private static final double HEIGHT = 12;
  private static final double GRAVITY = 0.28;
  private static final double FASTEST_FALL = 6;

  final World world;
  double x;
  double y;
  double vx;
  double vy;
  boolean onFloor;

  Body(World world, double x, double y) {
    this.world = world;
    this.x = x;
    this.y = y;
  }

  /** Moves by one tick under gravity, and stops at earth and on planks. */
  final void fall() {
    vy = Math.max(-FASTEST_FALL, vy - GRAVITY);
    double front = x + vx + Math.signum(vx) * HALF_WIDTH;
    if (world.level.at(front, y + 1) == '#' || world.level.at(front, y + HEIGHT) == '#') {
      vx = 0;
    }
    x += vx;
    double floor = Math.floor(y / Level.TILE) * Level.TILE;
    onFloor = y + vy < floor && (touches('#', floor - 1) || touches('=', floor - 1));
    if (onFloor) {
      y = floor;
      vy = 0;
    } else if (vy > 0 && touches('#', y + vy + HEIGHT)) {
      vy = 0;
    }
    y += vy;
  }

  private boolean touches(char tile, double height) {
    double reach = HALF_WIDTH - 0.5;
    return world.level.at(x - reach, height) == tile || world.level.at(x + reach, height) == tile;
  }

  final boolean isNear(Body other, double across, double upOrDown) {
    return Math.abs(other.x - x) < across && Math.abs(other.y - y) < upOrDown;
  }

  final boolean hasSunk() {
    return y < -Level.TILE;
  }

  /** Sets off in a straight line toward another body. */
  final void headFor(Body other, double speed) {
    double distance = Math.max(1, Math.hypot(other.x - x, other.y - y));
    vx = (other.x - x) / distance * speed;
    vy = (other.y - y) / distance * speed;
  }

  @Override
  public void fields(Fields f) {
    x = f.of("x", x);
    y = f.of("y", y);
    vx = f.of("vx", vx);
    vy = f.of("vy", vy);
    onFloor = f.of("onFloor", onFloor);
  }
}

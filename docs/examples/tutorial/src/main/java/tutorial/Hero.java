package tutorial;

import dev.tickstate.fsm.world.Fields;
import dev.tickstate.fsm.world.Saved;

/** The hero's body. It knows how to move, and a chart decides when. */
final class Hero implements Saved {
  int height;
  int speed;
  int jumpSpeed = 3;

  void leap() {
    speed = jumpSpeed;
  }

  void fly() {
    height += speed;
    speed--;
  }

  boolean isFalling() {
    return speed < 0;
  }

  boolean hasLanded() {
    return height <= 0;
  }

  /** Lists what a save holds. Step 6 uses it. */
  @Override
  public void fields(Fields f) {
    height = f.of("height", height);
    speed = f.of("speed", speed);
    jumpSpeed = f.of("jumpSpeed", jumpSpeed);
  }
}

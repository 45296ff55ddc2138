package tutorial;

/** The hero's body. It knows how to move, and a chart decides when. */
final class Hero {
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
}

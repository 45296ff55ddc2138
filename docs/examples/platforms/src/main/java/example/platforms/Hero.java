package example.platforms;

/** The data that one machine or one member of a crowd works on. */
final class Hero {
  int height;
  int speed;
  int health = 20;

  void leap() {
    speed = 9;
  }

  void fall() {
    height = Math.max(0, height + speed--);
  }

  boolean hasLanded() {
    return height == 0 && speed < 0;
  }
}

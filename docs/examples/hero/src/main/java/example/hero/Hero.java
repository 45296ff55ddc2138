package example.hero;

import dev.tickstate.fsm.save.SaveData;

/** The hero's body, in pixels and ticks. It knows how to move, and the chart decides when. */
final class Hero {
  static final int PIT_START = 60;
  static final int PIT_END = 120;
  private static final int RUN_SPEED = 3;
  private static final int JUMP_SPEED = 14;
  private static final int PIT_DEPTH = 400;

  /** The direction held: -1, 0 or 1. */
  int stick;

  int x;
  int y;
  int speedUp;
  int health = 3;
  boolean bladeOut;
  private boolean stunned;

  void steer() {
    x += isMoving() ? stick * RUN_SPEED : 0;
  }

  void applyGravity() {
    y += speedUp--;
  }

  void leap() {
    speedUp = JUMP_SPEED;
  }

  void cutJump() {
    speedUp /= 2;
  }

  void land() {
    y = 0;
    speedUp = 0;
  }

  void swingBlade() {
    bladeOut = true;
  }

  void sheathe() {
    bladeOut = false;
  }

  void takeDamage(int damage) {
    health -= damage;
  }

  void loseControl() {
    stunned = true;
  }

  void regainControl() {
    stunned = false;
  }

  boolean isMoving() {
    return stick != 0 && !stunned;
  }

  boolean isOverFloor() {
    return x <= PIT_START || x >= PIT_END;
  }

  boolean isFalling() {
    return speedUp <= 0;
  }

  /** Whether the last tick's fall reached or crossed the floor. */
  boolean hasLanded() {
    return isOverFloor() && y <= 0 && y - (speedUp + 1) >= 0;
  }

  boolean isDead() {
    return health <= 0 || y < -PIT_DEPTH;
  }

  SaveData toData() {
    return SaveData.builder()
        .put("x", x)
        .put("y", y)
        .put("speedUp", speedUp)
        .put("health", health)
        .put("bladeOut", bladeOut)
        .put("stunned", stunned)
        .build();
  }

  static Hero fromData(SaveData data) {
    Hero hero = new Hero();
    hero.x = data.getInt("x");
    hero.y = data.getInt("y");
    hero.speedUp = data.getInt("speedUp");
    hero.health = data.getInt("health");
    hero.bladeOut = data.getBoolean("bladeOut");
    hero.stunned = data.getBoolean("stunned");
    return hero;
  }
}

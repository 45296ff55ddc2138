package example.hero;

/** The hero's states. */
enum Mode {
  ALIVE,
  GROUND,
  STAND,
  RUN,
  COYOTE,
  AIR,
  RISE,
  FALL,
  READY,
  ATTACK,
  WINDUP,
  STRIKE,
  RECOVER,
  HURT,
  DEAD
}

package dev.tickstate.fsm.world;

/** The context that most tests of worlds share. */
final class Wolf implements Saved {
  int health = 5;
  float x;
  Mood mood = Mood.CALM;
  transient Object sprite;

  @Override
  public void fields(Fields f) {
    health = f.of("health", health);
    x = f.of("x", x);
    mood = f.of("mood", mood);
  }
}

package example.patrol;

import dev.tickstate.fsm.world.Fields;
import dev.tickstate.fsm.world.Saved;
import example.patrol.SentryChart.Cue;

/** One sentry's own data: the context of a member of the crowd. */
final class Sentry implements Saved {
  private static final int SIGHT = 12;
  private static final int WALK_FROM_GATE = 50;

  private final Wall wall;
  private int post;
  /** The id of the sentry at the post before. If that one is gone, the id reaches nobody. */
  private long neighbour;

  private int position;
  private int heading = 1;

  Sentry(Wall wall, int post, long neighbour) {
    this.wall = wall;
    this.post = post;
    this.neighbour = neighbour;
    this.position = post;
  }

  void walk() {
    position += heading;
  }

  void turn() {
    heading = -heading;
  }

  void stepTowardPost() {
    position += Integer.signum(post - position);
  }

  void stepTowardThief() {
    position += Integer.signum(wall.thief - position);
  }

  boolean isAtPost() {
    return position == post;
  }

  boolean seesThief() {
    return Math.abs(wall.thief - position) <= SIGHT;
  }

  boolean hasMetThief() {
    return wall.thief == position;
  }

  void shout(int loudness) {
    if (loudness > 0) {
      wall.sentries.post(neighbour, Cue.ALARM, loudness - 1, 5);
    }
  }

  void beReplaced() {
    Sentry recruit = new Sentry(wall, post, neighbour);
    recruit.position = post + WALK_FROM_GATE;
    wall.sentries.remove(wall.sentries.current());
    wall.sentries.spawn(recruit);
    wall.losses++;
  }

  @Override
  public void fields(Fields f) {
    post = f.of("post", post);
    neighbour = f.of("neighbour", neighbour);
    position = f.of("position", position);
    heading = f.of("heading", heading);
  }
}

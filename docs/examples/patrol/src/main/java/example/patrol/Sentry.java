package example.patrol;

import dev.tickstate.fsm.save.SaveData;
import example.patrol.SentryChart.Cue;

/** One sentry's own data: the context of a member of the crowd. */
final class Sentry {
  private static final int SIGHT = 12;
  private static final int WALK_FROM_GATE = 50;

  private final Wall wall;
  private final int post;
  /** The id of the sentry at the post before. If that one is gone, the id reaches nobody. */
  private final long neighbour;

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

  /** Returns something that puts the changing fields back as they are now. */
  Runnable remember() {
    int oldPosition = position;
    int oldHeading = heading;
    return () -> {
      position = oldPosition;
      heading = oldHeading;
    };
  }

  SaveData toData() {
    return SaveData.builder()
        .put("post", post)
        .put("neighbour", neighbour)
        .put("position", position)
        .put("heading", heading)
        .build();
  }

  static Sentry fromData(Wall wall, SaveData data) {
    Sentry sentry = new Sentry(wall, data.getInt("post"), data.getLong("neighbour"));
    sentry.position = data.getInt("position");
    sentry.heading = data.getInt("heading", -1, 1);
    return sentry;
  }
}

package dev.tickstate.lily.internal.stage;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.lily.arena.Arena;
import dev.tickstate.lily.arena.Box;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.internal.Stored;
import dev.tickstate.lily.internal.view.Views;
import dev.tickstate.lily.view.ActorView;

/** An actor's place and pose. */
public final class Figure {
  private static final double TICKS_PER_SECOND = 60;

  public final String id;
  public String look;
  public Vec position;
  public Vec facing = Vec.DOWN;
  private String pose = "idle";
  private double poseTicks;

  public Figure(String id, Vec position) {
    this.id = id;
    this.look = id;
    this.position = position;
  }

  /** Takes a pose, and lets its animation run on if it is the present one. */
  public void keepPose(String next) {
    if (!pose.equals(next)) {
      startPose(next);
    }
  }

  public void startPose(String next) {
    pose = requireNonNull(next);
    poseTicks = 0;
  }

  void rewindPose() {
    poseTicks = 0;
  }

  public void age(double ticks) {
    poseTicks += ticks;
  }

  public void face(Vec point) {
    facing = point.minus(position).unitOr(facing);
  }

  /** Steps back from another body, as far as the walls allow. */
  public void keepOff(Vec other, double distance, double radius, Arena arena) {
    double overlap = distance - position.distanceTo(other);
    if (overlap > 0) {
      position = arena.slide(
          position, position.minus(other).unitOr(facing.times(-1)).times(overlap), radius);
    }
  }

  public ActorView view() {
    return new Views.Actor(id, look, position, facing, pose, poseTicks / TICKS_PER_SECOND);
  }

  SaveData toData() {
    return SaveData.builder()
        .put("at", Stored.of(position))
        .put("facing", Stored.of(facing))
        .put("pose", pose)
        .put("poseTicks", poseTicks)
        .build();
  }

  void read(SaveData data) {
    position = Stored.vec(data, "at");
    if (!new Box(0, 0, Arena.WIDTH, Arena.HEIGHT).contains(position)) {
      throw data.invalid("at", "expected a point of the screen");
    }
    facing = Stored.direction(data, "facing");
    pose = data.getString("pose");
    poseTicks = data.getDouble("poseTicks", 0, Double.MAX_VALUE);
  }
}

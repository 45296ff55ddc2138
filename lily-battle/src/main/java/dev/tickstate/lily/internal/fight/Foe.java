package dev.tickstate.lily.internal.fight;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.lily.LilyEvent;
import dev.tickstate.lily.arena.Arena;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.battle.Tunable;
import dev.tickstate.lily.battle.Tuning;
import dev.tickstate.lily.boss.Boss;
import dev.tickstate.lily.boss.BossControl;
import dev.tickstate.lily.boss.BossEvent;
import dev.tickstate.lily.boss.Shot;
import dev.tickstate.lily.boss.Strike;
import dev.tickstate.lily.internal.Stored;
import dev.tickstate.lily.internal.stage.Figure;
import dev.tickstate.lily.internal.view.Views;
import dev.tickstate.lily.view.BossView;
import dev.tickstate.lily.view.ShotView;
import dev.tickstate.lily.view.ShotView.Status;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The boss's body, which carries out its chart's orders. */
public final class Foe implements BossControl {
  private static final int MAX_COUNTERS = 64;

  private enum Way {
    STILL,
    TO_GOAL,
    AFTER_LILY
  }

  private final Boss boss;
  private final Ring ring;
  private final Figure figure;
  private final SeededRandom random;
  private final boolean sparring;
  private final Map<String, Integer> counters = new TreeMap<>();
  private int health;
  private int phase = 1;
  private boolean guarding;
  private String hint = "";
  private Way way = Way.STILL;
  private Vec goal = Vec.ZERO;
  private double speed;
  private double nearEnough;

  Foe(Boss boss, Ring ring, SeededRandom random, boolean sparring) {
    this.boss = boss;
    this.ring = ring;
    this.figure = ring.boss;
    this.random = random;
    this.sparring = sparring;
    this.health = boss.health(ring.tuning);
  }

  @Override
  public Tuning tuning() {
    return ring.tuning;
  }

  @Override
  public Arena arena() {
    return ring.arena;
  }

  @Override
  public SeededRandom random() {
    return random;
  }

  @Override
  public Vec position() {
    return figure.position;
  }

  @Override
  public double radius() {
    return boss.radius();
  }

  @Override
  public Vec facing() {
    return figure.facing;
  }

  @Override
  public Vec lily() {
    return ring.lily.position;
  }

  @Override
  public Vec faceLily() {
    figure.face(lily());
    return figure.facing;
  }

  @Override
  public void face(Vec direction) {
    figure.facing = direction.unitOr(figure.facing);
  }

  @Override
  public boolean isBusy() {
    return way != Way.STILL
        || ring.dive().isPresent()
        || ring.hazards.stream().anyMatch(hazard -> hazard.ticksToBlow() > 0);
  }

  @Override
  public int shots() {
    return ring.missiles.size();
  }

  @Override
  public int strikes() {
    return ring.hazards.size();
  }

  @Override
  public double nextPhaseAt() {
    return boss.phaseEnd(phase, ring.tuning);
  }

  boolean isGuarding() {
    return guarding;
  }

  @Override
  public double healthLeft() {
    return (double) health / boss.health(ring.tuning);
  }

  @Override
  public int phase() {
    return phase;
  }

  @Override
  public void nextPhase() {
    phase++;
    ring.emit(LilyEvent.Type.NEW_PHASE, boss.id(), position());
  }

  @Override
  public void pose(String name) {
    figure.startPose(name);
  }

  @Override
  public void guard(boolean raised) {
    guarding = raised;
  }

  @Override
  public void hint(String text) {
    hint = requireNonNull(text);
  }

  @Override
  public void particles(String name) {
    ring.emit(LilyEvent.Type.PARTICLES, requireNonNull(name), position());
  }

  @Override
  public void moveTo(Vec point, double pace) {
    setOff(Way.TO_GOAL, pace);
    goal = ring.arena.floor().grown(-radius()).nearest(point);
  }

  @Override
  public void chase(double pace, double distance) {
    checkArgument(
        distance >= 0 && distance <= 1000, "A chase ends 0 to 1000 pixels away, not %s", distance);
    setOff(Way.AFTER_LILY, pace);
    // The two bodies never overlap, so a shorter distance would never be reached.
    nearEnough = Math.max(distance, radius() + ring.tuning.get(Tunable.LILY_RADIUS) + 1);
  }

  private void setOff(Way next, double pace) {
    ShotSpec.checkSpeed(pace);
    halt();
    way = next;
    speed = pace;
  }

  private void halt() {
    way = Way.STILL;
    ring.missiles.removeIf(missile -> missile.isDive);
  }

  @Override
  public void dive(double pace, double range, int wallDamage) {
    checkArgument(range > 0 && range <= 1000, "A dive goes up to 1000 pixels, not %s", range);
    Shot body = Shot.of(ShotView.DIVE, pace).withRadius(radius()).deflectable(wallDamage);
    halt();
    ring.add(true, body, Status.FLYING, position(), facing()).range = range;
    ring.emit(LilyEvent.Type.DIVE, boss.id(), position(), facing());
  }

  @Override
  public void stop() {
    halt();
    ring.hazards.removeIf(hazard -> hazard.ticksToBlow() > 0);
  }

  @Override
  public void shoot(Shot shot, Vec direction) {
    launch(ring.add(false, shot, Status.FLYING, position(), facing()), direction);
  }

  @Override
  public void gather(List<Shot> shots, double ringRadius) {
    checkArgument(
        ringRadius >= 0 && ringRadius <= 1000, "A ring's radius is 0 to 1000, not %s", ringRadius);
    ring.missiles.removeIf(missile -> missile.status == Status.FLOATING);
    for (int i = 0; i < shots.size(); i++) {
      Vec outward = Vec.UP.rotated(360.0 * (i + 1) / shots.size());
      ring.add(
              false,
              shots.get(i),
              Status.FLOATING,
              position().plus(outward.times(ringRadius)),
              outward)
          .range = ringRadius;
    }
  }

  @Override
  public List<Vec> floating() {
    return ring.missiles.stream()
        .filter(missile -> missile.status == Status.FLOATING)
        .map(missile -> missile.position)
        .toList();
  }

  @Override
  public void throwNext(Vec direction) {
    ring.first(Status.FLOATING).ifPresent(missile -> launch(missile, direction));
  }

  private void launch(Missile missile, Vec direction) {
    missile.status = Status.FLYING;
    missile.heading = direction.unitOr(facing());
    ring.emit(LilyEvent.Type.SHOT_FIRED, missile.spec.kind(), missile.position, missile.heading);
  }

  @Override
  public void strike(Strike strike) {
    ring.add((StrikeSpec) strike);
  }

  @Override
  public int count(String name) {
    return counters.getOrDefault(name, 0);
  }

  @Override
  public void setCount(String name, int value) {
    checkState(
        counters.size() < MAX_COUNTERS || counters.containsKey(name),
        "A boss has at most %s counters",
        MAX_COUNTERS);
    counters.put(name, value);
  }

  void advance(double time) {
    figure.age(time);
    if (way == Way.STILL) {
      return;
    }
    Vec from = position();
    Vec target = way == Way.TO_GOAL ? goal : besideLily();
    Vec next = from.toward(ring.arena.nextWaypoint(from, target, radius()), speed * time);
    figure.face(next);
    figure.position =
        ring.arena.isClear(from, next, radius()) ? next : ring.arena.reach(from, next, radius());
    boolean near = way == Way.AFTER_LILY
        && position().distanceTo(lily()) <= nearEnough
        && ring.arena.isClear(position(), lily(), 0);
    if (near || position().equals(target) || position().distanceTo(from) < speed * time * 1e-3) {
      way = Way.STILL;
      ring.news.add(BossEvent.ARRIVED);
    }
  }

  /** Lily is the smaller, so she can stand nearer to a wall than the boss can follow. */
  private Vec besideLily() {
    Vec inside = ring.arena.floor().grown(-radius()).nearest(lily());
    for (int degrees = 0; degrees < 360 && !ring.arena.fits(inside, radius()); degrees += 90) {
      Vec beside = inside.plus(Vec.UP.rotated(degrees).times(radius()));
      if (ring.arena.fits(beside, radius())) {
        return beside;
      }
    }
    return inside;
  }

  /** Takes an attack unless the guard stops it, and returns whether it hurt. */
  boolean receive(int damage, Vec direction, BossEvent ifHurt, BossEvent ifBlocked) {
    if (guarding) {
      ring.emit(LilyEvent.Type.BLOCKED, boss.id(), position(), direction);
      ring.news.add(ifBlocked);
      return false;
    }
    hurt(damage, direction, ifHurt);
    return true;
  }

  void hurt(int damage, Vec direction, BossEvent news) {
    health = sparring ? health : Math.max(0, health - damage);
    ring.emit(LilyEvent.Type.BOSS_HURT, boss.id(), position(), direction);
    ring.news.add(news);
  }

  int health() {
    return health;
  }

  Optional<String> shownHint() {
    return hint.isEmpty() ? Optional.empty() : Optional.of(hint);
  }

  BossView view(String state) {
    Vec velocity = ring.dive()
        .map(dive -> dive.isMoving() ? dive.heading.times(dive.speed) : Vec.ZERO)
        .orElse(way == Way.STILL ? Vec.ZERO : facing().times(speed));
    return new Views.Foe(
        figure.view(),
        boss.title(),
        state,
        radius(),
        velocity,
        health,
        boss.health(ring.tuning),
        phase,
        nextPhaseAt(),
        guarding);
  }

  SaveData toData() {
    SaveData.Builder counts = SaveData.builder();
    counters.forEach((name, value) -> counts.put(name, value.longValue()));
    return SaveData.builder()
        .put("health", health)
        .put("phase", phase)
        .put("guarding", guarding)
        .put("hint", hint)
        .put("way", way)
        .put("goal", Stored.of(goal))
        .put("speed", speed)
        .put("nearEnough", nearEnough)
        .put("counters", counts.build())
        .build();
  }

  void read(SaveData data) {
    health = data.getInt("health", 0, health);
    phase = data.getInt("phase", 1, Integer.MAX_VALUE);
    guarding = data.getBoolean("guarding");
    hint = data.getString("hint");
    way = data.getEnum("way", Way.class);
    goal = Stored.vec(data, "goal");
    speed = data.getDouble("speed", way == Way.STILL ? 0 : 0.1, 200);
    nearEnough = data.getDouble("nearEnough", 0, 1000);
    SaveData counts = data.getData("counters");
    if (counts.keys().size() > MAX_COUNTERS) {
      throw data.invalid("counters", "expected at most " + MAX_COUNTERS);
    }
    counts.keys().forEach(name -> counters.put(name, counts.getInt(name)));
  }
}

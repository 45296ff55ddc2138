package dev.tickstate.lily.boss;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartConfiguration;
import dev.tickstate.fsm.ChartException;
import dev.tickstate.lily.arena.Arena;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.battle.Tunable;
import dev.tickstate.lily.battle.Tuning;
import dev.tickstate.lily.internal.Stored;
import dev.tickstate.lily.internal.stage.Stage;
import dev.tickstate.lily.internal.stage.Step;
import dev.tickstate.lily.script.Script;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;

/**
 * A boss as a whole: its chart, body, arena and cutscenes. It is immutable, and compares by
 * identity.
 */
public final class Boss {
  private static final Pattern ID = Pattern.compile("[a-z][a-z0-9-]{0,31}");
  private static final ImmutableList<String> TAKEN =
      ImmutableList.of("lily", "hunter", "witch", "merc", "goddess", "dummy");

  private final String id;
  private final Chart<?, BossEvent, BossControl> chart;
  private final String title;
  private final ToIntFunction<Tuning> health;
  private final double radius;
  private final Arena arena;
  private final Vec start;
  private final Vec lilyStart;
  private final Script before;
  private final Script after;
  private final String look;
  private final int phases;
  private final int parSeconds;

  private Boss(Builder builder) {
    this.id = builder.id;
    this.chart = builder.chart.get();
    this.look = builder.look;
    this.phases = builder.phases;
    this.parSeconds = builder.parSeconds;
    this.title = builder.title;
    this.health = builder.health;
    this.radius = builder.radius;
    this.arena = builder.arena;
    this.start = builder.start;
    this.lilyStart = builder.lilyStart;
    this.before = builder.before;
    this.after = builder.after;
  }

  /**
   * Returns the Hunter, the Witch, the Merc and the Goddess: {@code hunter}, {@code witch},
   * {@code merc}, {@code goddess}.
   */
  public static List<Boss> shipped() {
    return Shipped.BOSSES;
  }

  /** Returns the {@code dummy} of the practice room. */
  public static Boss dummy() {
    return Shipped.DUMMY;
  }

  /**
   * Starts a boss with 40 health and radius 7, in an empty arena, without cutscenes.
   *
   * @param id its name in scripts and saves: a lower-case letter, then up to 31 more, digits or
   *     hyphens
   * @throws IllegalArgumentException if the id is malformed, Lily's or that of a shipped boss
   */
  public static Builder builder(
      String id, ChartConfiguration<?, BossEvent, BossControl> configuration) {
    checkArgument(
        ID.matcher(id).matches(), "A boss's id must match %s but is %s", ID, Stored.quote(id));
    checkArgument(!TAKEN.contains(id), "The id %s is taken; give your boss another", id);
    return new Builder(id, configuration);
  }

  static boolean isFree(String id) {
    return ID.matcher(id).matches() && !TAKEN.contains(id);
  }

  /**
   * Returns, for one of the {@linkplain #shipped() shipped} four, the longer fight that a good
   * {@link Rank} opens. Its id is this one's followed by {@code -rematch}.
   *
   * @since 0.3.0
   */
  public Optional<Boss> rematch() {
    int index = shipped().indexOf(this);
    return index < 0 ? Optional.empty() : Optional.of(Rematches.BOSSES.get(index));
  }

  /**
   * Returns whose pictures to draw it with, which is its own id unless it borrows a body.
   *
   * @since 0.3.0
   */
  public String look() {
    return look;
  }

  /**
   * Returns the time that the best {@link Rank} allows, in seconds.
   *
   * @since 0.3.0
   */
  public int parSeconds() {
    return parSeconds;
  }

  /**
   * Returns the part of its health at which that phase, counted from 1, is due to end; 0 for the
   * last. Two phases part at {@code BOSS_PHASE_HEALTH}, and more share the health equally.
   *
   * @since 0.3.0
   */
  public double phaseEnd(int phase, Tuning tuning) {
    if (phase >= phases) {
      return 0;
    }
    return phases == 2 ? tuning.get(Tunable.BOSS_PHASE_HEALTH) : 1 - (double) phase / phases;
  }

  /** Returns its name in scripts, saves and views. */
  public String id() {
    return id;
  }

  /** Returns its chart. */
  public Chart<?, BossEvent, BossControl> chart() {
    return chart;
  }

  /** Returns the translation key of its name. */
  public String title() {
    return title;
  }

  /** Returns the health that it begins with. */
  public int health(Tuning tuning) {
    return health.applyAsInt(tuning);
  }

  /** Returns the radius of its body. */
  public double radius() {
    return radius;
  }

  /** Returns where it is fought. */
  public Arena arena() {
    return arena;
  }

  /** Returns where it stands when its first cutscene or a fight begins. */
  public Vec start() {
    return start;
  }

  /** Returns where Lily stands then. */
  public Vec lilyStart() {
    return lilyStart;
  }

  /** Returns the cutscene before the fight. */
  public Script before() {
    return before;
  }

  /** Returns the cutscene after it, which finds both where the fight left them. */
  public Script after() {
    return after;
  }

  @Override
  public String toString() {
    return id;
  }

  /** Collects the parts of a boss. */
  public static final class Builder {
    private final String id;
    private final Supplier<Chart<?, BossEvent, BossControl>> chart;
    private String look;
    private int phases = 2;
    private int parSeconds = 60;
    private String title;
    private ToIntFunction<Tuning> health = tuning -> 40;
    private double radius = 7;
    private Arena arena;
    private Vec start = new Vec(215, 105);
    private Vec lilyStart = new Vec(105, 105);
    private Script before = Script.sequence();
    private Script after = Script.sequence();

    Builder(String id, ChartConfiguration<?, BossEvent, BossControl> configuration) {
      this(id, () -> Chart.of(configuration));
      requireNonNull(configuration);
    }

    private Builder(String id, Supplier<Chart<?, BossEvent, BossControl>> chart) {
      this.id = id;
      this.chart = chart;
      this.look = id;
      this.title = id;
      this.arena = Arena.of(id);
    }

    /** Starts a boss with the body and arena of another. */
    static Builder like(Boss model, String id, Chart<?, BossEvent, BossControl> chart) {
      Builder builder = new Builder(id, () -> chart);
      builder.look = model.look;
      return builder.radius(model.radius).arena(model.arena).starts(model.start, model.lilyStart);
    }

    Builder phases(int count) {
      phases = count;
      return this;
    }

    /**
     * Sets the time that the best {@link Rank} allows, in place of 60 seconds.
     *
     * @throws IllegalArgumentException unless it is from 1 to 3,600
     * @since 0.3.0
     */
    public Builder parSeconds(int seconds) {
      checkArgument(
          seconds >= 1 && seconds <= 3600, "Par must be from 1 to 3600 but is %s", seconds);
      parSeconds = seconds;
      return this;
    }

    /** Sets its name, as a translation key or plain words. */
    public Builder title(String text) {
      title = requireNonNull(text);
      return this;
    }

    /**
     * Sets its health.
     *
     * @throws IllegalArgumentException unless it is from 1 to 9,999
     */
    public Builder health(int points) {
      checkArgument(
          points >= 1 && points <= 9999, "Health must be from 1 to 9999 but is %s", points);
      health = tuning -> points;
      return this;
    }

    Builder tunedHealth(Tunable points) {
      health = tuning -> tuning.getInt(points);
      return this;
    }

    /**
     * Sets the radius of its body.
     *
     * @throws IllegalArgumentException unless it is from 2 to 24
     */
    public Builder radius(double pixels) {
      checkArgument(
          pixels >= 2 && pixels <= 24, "The radius must be from 2 to 24 but is %s", pixels);
      radius = pixels;
      return this;
    }

    /** Sets where it is fought. */
    public Builder arena(Arena room) {
      arena = requireNonNull(room);
      return this;
    }

    /** Sets where it and Lily begin, in place of 215, 105 and 105, 105. */
    public Builder starts(Vec boss, Vec lily) {
      start = requireNonNull(boss);
      lilyStart = requireNonNull(lily);
      return this;
    }

    /**
     * Sets the cutscene before the fight.
     *
     * @throws IllegalArgumentException if it names an actor but {@code "lily"} and this boss
     */
    public Builder before(Script script) {
      Step.checkCast(script, List.of(Stage.LILY, id), "The cutscene before " + id);
      before = script;
      return this;
    }

    /**
     * Sets the cutscene after the fight.
     *
     * @throws IllegalArgumentException if it names an actor but {@code "lily"} and this boss
     */
    public Builder after(Script script) {
      Step.checkCast(script, List.of(Stage.LILY, id), "The cutscene after " + id);
      after = script;
      return this;
    }

    /**
     * Reads the chart and returns the boss.
     *
     * @throws IllegalArgumentException if it or Lily would begin in a wall or an obstacle
     * @throws ChartException if the chart is malformed
     */
    public Boss build() {
      checkArgument(
          arena.fits(start, radius), "%s would begin in a wall at %s; call starts", id, start);
      checkArgument(
          arena.fits(lilyStart, Tuning.defaults().get(Tunable.LILY_RADIUS)),
          "Lily would begin the fight with %s in a wall at %s; call starts",
          id,
          lilyStart);
      return new Boss(this);
    }
  }
}

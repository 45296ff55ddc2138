package dev.tickstate.kroz;

import static java.util.Objects.requireNonNull;

import dev.tickstate.kroz.dungeon.DungeonSet;
import dev.tickstate.kroz.internal.format.SetPlan;
import dev.tickstate.kroz.internal.format.Variant;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is chosen before a game starts. It is immutable. */
public final class KrozSettings {
  private static final Stock SECRET_STOCK = new Stock(0, 250, 100, 50, 1, 3);
  private static final int WHIP_POWER = 2;

  private final DungeonSet set;
  private final Difficulty difficulty;
  private final Pace pace;
  private final boolean mixUp;
  private final @Nullable LevelStart singleLevel;

  private KrozSettings(
      DungeonSet set,
      Difficulty difficulty,
      Pace pace,
      boolean mixUp,
      @Nullable LevelStart singleLevel) {
    this.set = requireNonNull(set);
    this.difficulty = requireNonNull(difficulty);
    this.pace = requireNonNull(pace);
    this.mixUp = mixUp;
    this.singleLevel = singleLevel;
  }

  /** Returns settings for a whole set, for a novice, at the fast pace. */
  public static KrozSettings of(DungeonSet set) {
    return new KrozSettings(set, Difficulty.NOVICE, Pace.FAST, false, null);
  }

  /** Returns a copy with that difficulty. Single-level play keeps its start's own. */
  public KrozSettings withDifficulty(Difficulty other) {
    return new KrozSettings(set, other, pace, mixUp, singleLevel);
  }

  /** Returns a copy with that pace. */
  public KrozSettings withPace(Pace other) {
    return new KrozSettings(set, difficulty, other, mixUp, singleLevel);
  }

  /**
   * Returns a copy in or out of mix-up mode, which starts with a large stock and whose stairs lead
   * to any level but the first.
   */
  public KrozSettings withMixUp(boolean on) {
    return new KrozSettings(set, difficulty, pace, on, singleLevel);
  }

  /**
   * Returns a copy that plays one level from that start, and ends at its stairs.
   *
   * @throws IllegalArgumentException if the set has no such level
   */
  public KrozSettings withSingleLevel(LevelStart start) {
    set.level(start.level());
    return new KrozSettings(set, difficulty, pace, mixUp, start);
  }

  /** Returns the dungeon set. */
  public DungeonSet set() {
    return set;
  }

  /** Returns the difficulty. */
  public Difficulty difficulty() {
    return singleLevel == null ? difficulty : singleLevel.difficulty();
  }

  /** Returns the pace. */
  public Pace pace() {
    return pace;
  }

  /** Returns whether mix-up mode is on. */
  public boolean isMixUp() {
    return mixUp;
  }

  /** Returns the start of single-level play, or nothing for a whole game. */
  public Optional<LevelStart> singleLevel() {
    return Optional.ofNullable(singleLevel);
  }

  /**
   * Returns what the player starts with, which for the three usual difficulties depends on the set.
   *
   * @since 0.2.0
   */
  public Stock startingStock() {
    if (singleLevel != null) {
      return singleLevel.stock();
    }
    Variant variant = ((SetPlan) set).variant();
    Stock usual = difficulty == Difficulty.SECRET
        ? SECRET_STOCK
        : new Stock(0, variant.gems(difficulty), variant.whips(difficulty), 0, 0, WHIP_POWER);
    return mixUp ? new Stock(0, 60, 30, 15, 2, usual.whipPower()) : usual;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof KrozSettings that
        && set.equals(that.set)
        && difficulty() == that.difficulty()
        && pace == that.pace
        && mixUp == that.mixUp
        && Objects.equals(singleLevel, that.singleLevel);
  }

  @Override
  public int hashCode() {
    return Objects.hash(set, difficulty(), pace, mixUp, singleLevel);
  }

  @Override
  public String toString() {
    return set.name() + ", " + difficulty() + ", " + pace;
  }
}

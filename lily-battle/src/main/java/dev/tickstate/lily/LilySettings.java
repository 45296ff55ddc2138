package dev.tickstate.lily;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.lily.battle.Tunable;
import dev.tickstate.lily.battle.Tuning;
import dev.tickstate.lily.boss.Boss;
import dev.tickstate.lily.internal.Stored;
import dev.tickstate.lily.internal.stage.ScriptCodec;
import dev.tickstate.lily.internal.stage.Step;
import dev.tickstate.lily.script.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is chosen before a game starts: the story, one fight, a rush or the practice room, and the
 * numbers. It is immutable.
 */
public final class LilySettings {
  /** The version of the rules for new games. Version 2 added missed swings and perfect parries. */
  static final int RULES = 2;

  private static final int MAX_BOSSES = 8;

  private enum Mode {
    STORY,
    FIGHT,
    RUSH
  }

  private final ImmutableList<Boss> bosses;
  private final Mode mode;
  private final LilyProgress progress;
  private final Tuning tuning;
  private final Script opening;
  private final Script ending;
  private final int rules;

  private LilySettings(
      ImmutableList<Boss> bosses,
      Mode mode,
      LilyProgress progress,
      Tuning tuning,
      Script opening,
      Script ending,
      int rules) {
    this.rules = rules;
    this.bosses = bosses;
    this.mode = mode;
    this.progress = requireNonNull(progress);
    this.tuning = requireNonNull(tuning);
    this.opening = opening;
    this.ending = ending;
    checkPlayable();
  }

  /** Numbers that are each in range can still leave Lily stuck, or out of reach of the gates. */
  private void checkPlayable() {
    double radius = tuning.get(Tunable.LILY_RADIUS);
    for (Boss boss : bosses) {
      checkArgument(
          boss.arena().fits(boss.lilyStart(), radius),
          "With LILY_RADIUS %s, Lily would begin the fight with %s in a wall",
          radius,
          boss);
    }
    checkArgument(
        !isStory() || tuning.get(Tunable.TALK_RANGE) > radius + Hub.WELL_RADIUS,
        "In a story TALK_RANGE (%s) must exceed LILY_RADIUS (%s) by more than %s",
        tuning.get(Tunable.TALK_RANGE),
        radius,
        Hub.WELL_RADIUS);
  }

  /** Returns the whole game from its opening, with the four shipped bosses. */
  public static LilySettings story() {
    return story(LilyProgress.none());
  }

  /** Returns the whole game, going on from saved progress. */
  public static LilySettings story(LilyProgress progress) {
    return new LilySettings(
        ImmutableList.copyOf(Boss.shipped()),
        Mode.STORY,
        progress,
        Tuning.defaults(),
        Hub.OPENING,
        Hub.ENDING,
        RULES);
  }

  /**
   * Returns one fight against a shipped boss or its rematch, with no world, cutscene or progress.
   * Letter case and surrounding spaces in the id do not matter.
   *
   * @throws IllegalArgumentException naming the ids there are, if it is none of them
   */
  public static LilySettings fight(String bossId) {
    return fight(lookUp(Ascii.toLowerCase(bossId.strip()), Boss.shipped())
        .orElseThrow(() -> new IllegalArgumentException("There is no boss " + Stored.quote(bossId)
            + "; choose one of " + Boss.shipped() + ", alone or followed by -rematch")));
  }

  /** Returns one fight against any boss, with no world, cutscene or progress. */
  public static LilySettings fight(Boss boss) {
    return withoutStory(ImmutableList.of(boss), Mode.FIGHT);
  }

  /**
   * Returns fights against these bosses, one straight after another, with no world, cutscene or
   * progress. Lily begins each at full health, and a lost one can be tried again. Beating the last
   * boss wins the game. Pass {@link Boss#shipped()} for the usual four.
   *
   * @throws IllegalArgumentException as {@link #withBosses} does
   * @since 0.2.0
   */
  public static LilySettings rush(List<Boss> bosses) {
    return withoutStory(checked(bosses, "rush"), Mode.RUSH);
  }

  private static LilySettings withoutStory(ImmutableList<Boss> bosses, Mode mode) {
    return new LilySettings(
        bosses, mode, LilyProgress.none(), Tuning.defaults(), Hub.OPENING, Hub.ENDING, RULES);
  }

  /** Returns the practice room alone. */
  public static LilySettings practice() {
    return fight(Boss.dummy());
  }

  /**
   * Returns these settings with other numbers.
   *
   * @throws IllegalArgumentException if Lily would begin a fight in a wall, or could not get near
   *     enough to speak to everything in the hub
   */
  public LilySettings withTuning(Tuning other) {
    return new LilySettings(bosses, mode, progress, other, opening, ending, rules);
  }

  /**
   * Returns this story with one more boss, whose gate comes before the last one's.
   *
   * @throws IllegalArgumentException as {@link #withBosses} does
   * @throws IllegalStateException unless these are the settings of a story
   */
  public LilySettings withBoss(Boss boss) {
    List<Boss> more = new ArrayList<>(bosses);
    more.add(more.size() - 1, boss);
    return withBosses(more);
  }

  /**
   * Returns this story with these bosses. The gate of the last opens once the others are beaten,
   * and beating it plays the ending.
   *
   * @throws IllegalArgumentException unless there are 1 to 8 with different ids, none of them the
   *     dummy, and Lily fits where each of their fights begins
   * @throws IllegalStateException unless these are the settings of a story
   */
  public LilySettings withBosses(List<Boss> others) {
    checkStory();
    return new LilySettings(
        checked(others, "story"), mode, progress, tuning, opening, ending, rules);
  }

  private static ImmutableList<Boss> checked(List<Boss> others, String game) {
    checkArgument(
        !others.isEmpty() && others.size() <= MAX_BOSSES,
        "A %s has 1 to %s bosses, not %s",
        game,
        MAX_BOSSES,
        others.size());
    checkArgument(
        others.stream().map(Boss::id).distinct().count() == others.size(),
        "Two of %s have the same id",
        others);
    checkArgument(
        !others.contains(Boss.dummy()), "The dummy has the practice room and needs no gate");
    return ImmutableList.copyOf(others);
  }

  /**
   * Returns this story with another opening, played in the hub.
   *
   * @throws IllegalArgumentException if it names an actor but {@code lily}, {@code gardener},
   *     {@code cat}, {@code sign}, {@code well} and {@code dummy}
   * @throws IllegalStateException unless these are the settings of a story
   */
  public LilySettings withOpening(Script script) {
    checkStory();
    Step.checkCast(script, Hub.RESIDENTS, "The opening");
    return new LilySettings(bosses, mode, progress, tuning, script, ending, rules);
  }

  /** As {@link #withOpening}, for the ending. */
  public LilySettings withEnding(Script script) {
    checkStory();
    Step.checkCast(script, Hub.RESIDENTS, "The ending");
    return new LilySettings(bosses, mode, progress, tuning, opening, script, rules);
  }

  private void checkStory() {
    checkState(
        isStory(),
        "A single fight or rush has no gates or cutscenes; begin with LilySettings.story()");
  }

  /** Returns the bosses of the story or rush, or the one of a single fight. */
  public List<Boss> bosses() {
    return bosses;
  }

  /** Returns the progress that the game starts from. */
  public LilyProgress progress() {
    return progress;
  }

  /** Returns the numbers. */
  public Tuning tuning() {
    return tuning;
  }

  boolean isStory() {
    return mode == Mode.STORY;
  }

  boolean timingCounts() {
    return rules >= 2;
  }

  Script opening() {
    return opening;
  }

  Script ending() {
    return ending;
  }

  SaveData toData() {
    SaveData.Builder data = SaveData.builder();
    List<String> ids = bosses.stream().map(Boss::id).toList();
    switch (mode) {
      case STORY -> data.putStrings("bosses", ids).put("progress", progress.toData());
      case FIGHT -> data.put("fight", ids.get(0));
      case RUSH -> data.putStrings("rush", ids);
    }
    if (!opening.equals(Hub.OPENING)) {
      data.put("opening", ScriptCodec.write(opening));
    }
    if (!ending.equals(Hub.ENDING)) {
      data.put("ending", ScriptCodec.write(ending));
    }
    if (timingCounts()) {
      return data.put("tuning", tuning.toData()).put("rules", rules).build();
    }
    SaveData.Builder numbers = tuning.toData().toBuilder();
    for (Tunable later :
        List.of(Tunable.MISS_TICKS, Tunable.PERFECT_TICKS, Tunable.PERFECT_BONUS)) {
      numbers.remove(later.name());
    }
    return data.put("tuning", numbers.build()).build();
  }

  /**
   * A boss is code, so the data holds only its id, and the reader brings the bosses that it knows.
   */
  static LilySettings fromData(SaveData data, List<Boss> known) {
    int rules = data.has("rules") ? data.getInt("rules", 1, RULES) : 1;
    LilySettings read = read(data, known);
    return new LilySettings(
        read.bosses, read.mode, read.progress, read.tuning, read.opening, read.ending, rules);
  }

  private static LilySettings read(SaveData data, List<Boss> known) {
    Tuning tuning = Tuning.fromData(data.getData("tuning"));
    try {
      if (data.has("fight")) {
        return fight(find(data.getString("fight"), known, data, "fight")).withTuning(tuning);
      }
      if (data.has("rush")) {
        return rush(findAll(known, data, "rush")).withTuning(tuning);
      }
      LilySettings story = story(LilyProgress.fromData(data.getData("progress")))
          .withTuning(tuning)
          .withBosses(findAll(known, data, "bosses"));
      story = data.has("opening")
          ? story.withOpening(ScriptCodec.read(data.getData("opening")))
          : story;
      return data.has("ending")
          ? story.withEnding(ScriptCodec.read(data.getData("ending")))
          : story;
    } catch (IllegalArgumentException e) {
      throw new SaveException("in the settings: " + e.getMessage(), e);
    }
  }

  private static List<Boss> findAll(List<Boss> known, SaveData data, String key) {
    return data.getStrings(key).stream().map(id -> find(id, known, data, key)).toList();
  }

  private static Boss find(String id, List<Boss> known, SaveData data, String key) {
    return lookUp(id, known)
        .orElseThrow(() -> data.invalid(
            key,
            "there is no boss " + Stored.quote(id)
                + "; pass your own bosses to LilyQuest.format, restore or game"));
  }

  /** The rematches' files are read only for a game that names one. */
  private static Optional<Boss> lookUp(String id, List<Boss> known) {
    return known.stream()
        .filter(boss -> boss.id().equals(id))
        .findFirst()
        .or(() -> Boss.shipped().stream()
            .filter(first -> id.equals(first.id() + "-rematch"))
            .findFirst()
            .flatMap(Boss::rematch));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LilySettings that
        && bosses.equals(that.bosses)
        && toData().equals(that.toData());
  }

  @Override
  public int hashCode() {
    return toData().hashCode();
  }

  @Override
  public String toString() {
    return Ascii.toLowerCase(mode.name()) + " " + (mode == Mode.FIGHT ? bosses.get(0) : bosses);
  }
}

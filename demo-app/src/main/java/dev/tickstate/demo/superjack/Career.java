package dev.tickstate.demo.superjack;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import com.google.common.math.IntMath;
import dev.tickstate.demo.superjack.table.Words;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.superjack.AutoPass;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What lasts between games: results, finished lessons and the table's settings.
 *
 * @param tallies counts by keys such as {@code won.smart} and {@code lesson.attack}
 * @param opensQuickly whether plain duels have the quick opening
 */
record Career(SortedMap<String, Integer> tallies, boolean stopsEverywhere, boolean opensQuickly) {
  static final Career NEW = new Career(ImmutableSortedMap.of(), false, false);
  static final SaveFormat<Career> FORMAT =
      SaveFormat.of("tickstate-demo-superjack-career", 1, Codec.of(Career::write, Career::read));

  int games(Opponent opponent, boolean won) {
    return tallies.getOrDefault(key(opponent, won), 0);
  }

  boolean hasBeaten(Opponent opponent) {
    return games(opponent, true) > 0;
  }

  /** Returns the first of some opponents who is still unbeaten, or else the last. */
  Opponent nextAmong(List<Opponent> opponents) {
    return opponents.stream()
        .filter(each -> !hasBeaten(each))
        .findFirst()
        .orElse(opponents.get(opponents.size() - 1));
  }

  Opponent nextRival() {
    return nextAmong(Opponent.LADDER);
  }

  /** Returns whether a rival has been reached: all before are beaten. */
  boolean mayChallenge(Opponent rival) {
    return Opponent.LADDER.indexOf(rival) <= Opponent.LADDER.indexOf(nextRival());
  }

  long rivalsBeaten() {
    return Opponent.LADDER.stream().filter(this::hasBeaten).count();
  }

  /** Returns the first lesson that is still unsolved. */
  Optional<Lesson> nextLesson() {
    return Stream.of(Lesson.values()).filter(lesson -> !hasSolved(lesson)).findFirst();
  }

  AutoPass autoPass() {
    return stopsEverywhere ? AutoPass.WHEN_FORCED : AutoPass.WHEN_IDLE;
  }

  boolean hasSolved(Lesson lesson) {
    return tallies.containsKey(key(lesson));
  }

  Career withGame(Opponent opponent, boolean won) {
    return counting(key(opponent, won));
  }

  Career withSolved(Lesson lesson) {
    return counting(key(lesson));
  }

  Career withStopsToggled() {
    return new Career(tallies, !stopsEverywhere, opensQuickly);
  }

  Career withQuickOpening(boolean quick) {
    return new Career(tallies, stopsEverywhere, quick);
  }

  private static String key(Opponent opponent, boolean won) {
    return (won ? "won." : "lost.") + opponent.key();
  }

  private static String key(Lesson lesson) {
    return "lesson." + Words.key(lesson);
  }

  private Career counting(String key) {
    SortedMap<String, Integer> more = new TreeMap<>(tallies);
    more.merge(key, 1, IntMath::saturatedAdd);
    return new Career(more, stopsEverywhere, opensQuickly);
  }

  private SaveData write() {
    SaveData.Builder counts = SaveData.builder();
    tallies.forEach((key, count) -> counts.put(key, count.longValue()));
    return SaveData.builder()
        .put("stopsEverywhere", stopsEverywhere)
        .put("opensQuickly", opensQuickly)
        .put("tallies", counts.build())
        .build();
  }

  private static Career read(SaveData data) {
    SaveData counts = data.getData("tallies");
    return new Career(
        new TreeMap<>(Maps.toMap(counts.keys(), key -> counts.getInt(key, 0, Integer.MAX_VALUE))),
        data.getBoolean("stopsEverywhere"),
        data.has("opensQuickly") && data.getBoolean("opensQuickly"));
  }
}

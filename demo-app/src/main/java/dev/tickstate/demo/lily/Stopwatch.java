package dev.tickstate.demo.lily;

import dev.tickstate.lily.GameConfiguration;
import dev.tickstate.lily.LilyEvent;
import dev.tickstate.lily.LilyView;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Times a game's fights and counts the hits, from its views and events. Pauses do not count. */
final class Stopwatch {
  private final Map<String, Score> byBoss = new LinkedHashMap<>();
  private Score fight = Score.ZERO;
  private @Nullable LilyView before;

  void update(LilyView view, List<LilyEvent> events) {
    if (count(events, LilyEvent.Type.FIGHT_STARTED) > 0) {
      fight = Score.ZERO;
    } else if (before != null && before.isIn(GameConfiguration.State.FIGHT)) {
      var step = new Score(view.tick() - before.tick(), count(events, LilyEvent.Type.LILY_HURT));
      fight = fight.plus(step);
      byBoss.merge(before.battle().orElseThrow().boss().actor().id(), step, Score::plus);
    }
    before = view;
  }

  /** Returns the score of the latest fight. */
  Score fight() {
    return fight;
  }

  /** Returns the sum of all tries at each boss, in the order they were met. */
  Map<String, Score> byBoss() {
    return byBoss;
  }

  Score total() {
    return byBoss.values().stream().reduce(Score.ZERO, Score::plus);
  }

  private static long count(List<LilyEvent> events, LilyEvent.Type type) {
    return events.stream().filter(event -> event.type() == type).count();
  }
}

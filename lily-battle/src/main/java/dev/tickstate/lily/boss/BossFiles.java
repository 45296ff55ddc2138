package dev.tickstate.lily.boss;

import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.files.ChartFile;
import dev.tickstate.fsm.files.ChartFileException;
import dev.tickstate.fsm.files.ChartSource;
import dev.tickstate.fsm.files.LiveCharts;
import dev.tickstate.fsm.files.Vocabulary;
import java.util.Map;

/**
 * Makes bosses from chart files. Under {@code about}, a file may state its {@code title},
 * {@code health}, {@code phases}, {@code par} in seconds, and the shipped boss that it is
 * {@code like}, whose body and arena it borrows. A number out of range counts as the nearest one in
 * range, rather than stopping a running fight.
 *
 * @since 0.3.0
 */
public final class BossFiles {
  private static final int MAX_ID_LENGTH = 32;

  private enum Body {
    HUNTER,
    WITCH,
    MERC,
    GODDESS,
    DUMMY;

    Boss model() {
      return Boss.shipped().stream()
          .filter(boss -> Ascii.equalsIgnoreCase(boss.id(), name()))
          .findFirst()
          .orElse(Boss.dummy());
    }
  }

  private BossFiles() {}

  /** Returns a new vocabulary of all that a boss's file may use, to which a game can add. */
  public static Vocabulary<BossControl> vocabulary() {
    return Words.all()
        .fact("title", String.class)
        .fact("like", Body.class)
        .fact("health", Integer.class)
        .fact("phases", Integer.class)
        .fact("par", Integer.class);
  }

  /** Returns the files of the rematches, each named after its id: {@code witch-rematch.yaml}. */
  public static ChartSource rematches() {
    return name -> BossFiles.class.getResourceAsStream(name);
  }

  /**
   * Returns the boss of a file. Its id is the chart's name if that is a free and well-formed id,
   * and is otherwise made from it.
   *
   * @throws ChartFileException if the file does not keep to the {@link #vocabulary()}
   */
  public static Boss boss(ChartFile file) {
    Vocabulary<BossControl> words = vocabulary();
    return boss(file.name(), file.chart(words, String.class, BossEvent.class), file.about(words));
  }

  /**
   * As {@link #boss(ChartFile)}, for a boss whose fights follow the edits of its chart. What the
   * file states under {@code about} is read by this call.
   *
   * @param files loaded with the {@link #vocabulary()}
   * @throws ChartFileException if there is no such chart, or it has a mistake
   */
  public static Boss boss(LiveCharts<BossControl> files, String name) {
    return boss(name, files.chart(name, String.class, BossEvent.class), files.about(name));
  }

  private static Boss boss(
      String name, Chart<?, BossEvent, BossControl> chart, Map<String, Object> about) {
    return Boss.Builder.like(
            ((Body) about.getOrDefault("like", Body.DUMMY)).model(), id(name), chart)
        .title((String) about.getOrDefault("title", name))
        .health(number(about, "health", 40, 9999))
        .phases(number(about, "phases", 1, 9))
        .parSeconds(number(about, "par", 60, 3600))
        .build();
  }

  private static int number(Map<String, Object> about, String fact, int usual, int max) {
    return Ints.constrainToRange((Integer) about.getOrDefault(fact, usual), 1, max);
  }

  private static String id(String name) {
    String madeUp = "file-" + Ascii.toLowerCase(name).replaceAll("[^a-z0-9]+", "-");
    return Boss.isFree(name) ? name : Ascii.truncate(madeUp, MAX_ID_LENGTH, "");
  }
}

package dev.tickstate.fsm.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.time.DayOfWeek;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class AboutTest {
  private final Vocabulary<Object> words = Vocabulary.create()
      .fact("title", String.class)
      .fact("health", int.class)
      .fact("pace", Double.class)
      .fact("flies", Boolean.class)
      .fact("day", DayOfWeek.class);

  @Test
  void eachFactHasTheTypeThatTheGameAsksFor() {
    ChartFile file = ChartFile.parse(
        "a.yaml", "about: {title: 7, health: 9, pace: 2, flies: true, day: monday}\nstates: [a]");

    assertThat(file.about(words))
        .isEqualTo(
            Map.of("title", "7", "health", 9, "pace", 2.0, "flies", true, "day", DayOfWeek.MONDAY));
    assertThatThrownBy(() -> file.chart(Vocabulary.create()))
        .hasMessageContaining("a.yaml:1:9: there is no fact 'title'");
  }

  @Test
  void factsFollowASoundEditAndOutlastABadOne() {
    var health = new AtomicReference<>("1");
    var live = LiveCharts.load(
        name -> new ByteArrayInputStream(
            ("about: {health: " + health.get() + "}\nstates: [a]").getBytes(UTF_8)),
        words);
    assertThat(live.about("wolf")).containsEntry("health", 1);

    health.set("2");
    live.reloadIfChanged();
    health.set("much");
    live.reloadIfChanged();

    assertThat(live.error()).isPresent();
    assertThat(live.about("wolf")).containsEntry("health", 2);
  }
}

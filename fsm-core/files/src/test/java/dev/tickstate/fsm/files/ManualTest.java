package dev.tickstate.fsm.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.fsm.task.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples of the manual's page and of the package's Javadoc. */
class ManualTest {
  private static final class Wolf {
    final SeededRandom random = new SeededRandom(1);
    int distance = 60;

    void stroll() {
      distance--;
    }

    void play(String sound) {
      distance += sound.length();
    }

    boolean isHungry() {
      return true;
    }

    int distance() {
      return distance;
    }

    Status chase() {
      return --distance > 0 ? Status.RUNNING : Status.SUCCESS;
    }
  }

  private static String page() throws IOException {
    return Files.readString(Path.of("../../docs/chart-files.md"));
  }

  @Test
  void everyFileOnThePageReadsWithoutAWarning() throws IOException {
    List<String> files = Pattern.compile("(?s)```yaml\n(.*?)```")
        .matcher(page())
        .results()
        .map(block -> block.group(1))
        .toList();
    String melee =
        files.stream().filter(text -> text.contains("exit_point")).findFirst().orElseThrow();
    assertThat(files).hasSizeGreaterThan(3).allSatisfy(text -> {
      var source = dev.tickstate.fsm.files.Wolf.source(Map.of("a.yaml", text, "melee.yaml", melee));
      assertThat(ChartFile.read("a.yaml", source)
              .check(dev.tickstate.fsm.files.Wolf.words())
              .problems())
          .isEmpty();
    });
  }

  @Test
  void thePageNamesEveryProperty() throws IOException {
    String page = page();
    assertThat(List.of(Document.KEYS, Document.STATE_KEYS, RowWriter.KEYS, TaskReader.KEYS))
        .flatMap(keys -> keys)
        .allMatch(key -> page.contains("`" + key + "`") || page.contains(key + ":"));
  }

  @Test
  void aCrowdFollowsItsFolder(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("wolf.yaml"), "states: {a: {tick: stroll}}");
    List<String> notices = new ArrayList<>();
    Vocabulary<Wolf> words = Vocabulary.<Wolf>create()
        .action("stroll", Wolf::stroll)
        .action("play", String.class, Wolf::play)
        .condition("hungry", Wolf::isHungry)
        .number("distance", Wolf::distance)
        .task("chase", Wolf::chase)
        .events("caught")
        .random(wolf -> wolf.random);

    LiveCharts<Wolf> live = LiveCharts.load(folder, words);
    Crowd<String, String, Wolf> pack = Crowd.of(live.chart("wolf"));

    long id = pack.spawn(new Wolf());
    for (String edit : List.of("states: {a: {tick: stoll}}", "states: {a: {tick: play('grr')}}")) {
      Files.writeString(file, edit);
      if (live.reloadIfChanged()) {
        live.error().ifPresent(error -> notices.add(error.getMessage()));
        notices.addAll(live.repairs());
      }
      pack.tick();
    }
    assertThat(notices)
        .containsExactly("wolf.yaml:1:20: there is no action 'stoll'; the nearest is 'stroll'");
    assertThat(pack.context(id).distance).isEqualTo(60 - 1 + 3);
  }
}

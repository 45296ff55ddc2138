package dev.tickstate.fsm.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MountTest {
  static final String MELEE = """
      constants: {windup: 5, strike: snap}
      states: {ready: , hit: {entry: strike}, done: {kind: exit_point}}
      rows:
        - {from: ready, after: windup, to: hit}
        - {from: hit, after: 1, to: done}
      """;
  static final String PACK = """
      constants: {slow: 7}
      states:
        quick: {mount: parts/melee}
        heavy: {mount: parts/melee.yaml, with: {windup: slow, strike: play("thud")}}
      rows:
        - {from: quick/done, to: heavy}
        - {from: heavy/done, to: quick}
      """;

  private enum Part {
    QUICK,
    READY,
    HIT,
    DONE,
    HEAVY,
    HEAVY_READY,
    HEAVY_HIT,
    HEAVY_DONE
  }

  private static ChartFile read(Map<String, String> texts) {
    return ChartFile.read("pack.yaml", Wolf.source(texts));
  }

  @Test
  void eachMountHasItsOwnStatesAndConstants() {
    var chart = read(Map.of("pack.yaml", PACK, "parts/melee.yaml", MELEE)).chart(Wolf.words());
    var machine = chart.start(new Wolf());
    machine.tick(6);
    assertThat(machine.ticksLeft("heavy/ready")).isEqualTo(7);
    machine.tick(7);
    assertThat(machine.context().log).containsExactly("snap", "play thud");
    assertThat(chart.definition().state("heavy").fragment()).contains("melee");
  }

  @Test
  void aMountedStateIsAnEnumsConstantWithOrWithoutItsParent() {
    ChartFile file = read(Map.of("pack.yaml", PACK, "parts/melee.yaml", MELEE));
    assertThat(file.chart(Wolf.words(), Part.class, String.class).states())
        .containsExactly(Part.values());
  }

  @Test
  void mountsNestAndSeveralAreRegions() {
    var chart = read(Map.of(
            "pack.yaml", "states: {a: {mount: [sub/b, {file: c, with: {n: 9}}]}}",
            "sub/b.yaml", "states: {b: {mount: ../c}}",
            "c.yaml", "constants: {n: 1}\nstates: {c: {entry: lose(n)}}"))
        .chart(Wolf.words());
    var machine = chart.start(new Wolf());
    assertThat(machine.activeStates()).containsExactly("a", "a/b", "a/b/c", "a/c");
    assertThat(machine.context().log).containsExactly("lose 1", "lose 9");
  }

  @Test
  void filesComeFromAFolderOrAJar(@TempDir Path folder) throws IOException {
    Path jar = folder.resolve("game.jar");
    try (FileSystem inside = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
      for (Path root : new Path[] {folder, inside.getPath("/")}) {
        Files.writeString(
            Files.createDirectory(root.resolve("parts")).resolve("melee.yaml"), MELEE);
        Path file = Files.writeString(root.resolve("pack.yaml"), PACK);
        assertThat(ChartFile.read(file).chart(Wolf.words()).states()).hasSize(8);
      }
    }
    try (var classes = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
      ChartFile file = ChartFile.read("pack.yaml", classes::getResourceAsStream);
      assertThat(file.chart(Wolf.words()).states()).hasSize(8);
    }
  }

  @Test
  void aFileThatOnlyMakesSenseMountedIsCheckedInAHost() {
    ChartReport report = ChartFile.parse("melee.yaml", MELEE).check(Wolf.words());
    assertThat(report.problems()).isEmpty();
    assertThat(report.chart().orElseThrow().states()).hasSize(5);
  }

  @Test
  void aMistakeInAParameterIsShownWhereItIsGiven() {
    Map<String, String> texts = new HashMap<>(Map.of("parts/melee.yaml", MELEE));
    texts.put("pack.yaml", PACK.replace("windup: slow", "windup: 0"));
    assertThatThrownBy(() -> read(texts))
        .hasMessageStartingWith("pack.yaml:4:51: expected a whole");
    texts.put("pack.yaml", PACK.replace("windup: slow", "windpu: 3"));
    assertThatThrownBy(() -> read(texts))
        .hasMessage("pack.yaml:4:43: there is no constant of parts/melee.yaml 'windpu'; the nearest"
            + " is 'windup'");
    texts.put("pack.yaml", PACK.replace("quick/done", "done"));
    assertThatThrownBy(() -> read(texts)).hasMessageEndingWith("the nearest is 'quick/done'");
    texts.put("pack.yaml", PACK.replace("parts/melee}", "melee}"));
    assertThatThrownBy(() -> read(texts))
        .hasMessage("pack.yaml:3:18: melee.yaml: it cannot be read: there is no such file");
  }

  @Test
  void aFileCannotMountItself() {
    assertThatThrownBy(() -> read(Map.of(
            "pack.yaml", "states: {a: {mount: b}}", "b.yaml", "states: {b: {mount: ./pack}}")))
        .hasMessage("b.yaml:1:21: a file cannot mount itself: pack.yaml > b.yaml > pack.yaml");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../other", "a/../../other", "/other", "..\\other", "C:other"})
  void aMountStaysInsideTheFolder(String name) {
    assertThatThrownBy(() -> read(Map.of("pack.yaml", "states: {a: {mount: '" + name + "'}}")))
        .hasMessageEndingWith("is outside the folder that is being read");
  }

  @Test
  void mountsHaveLimits() {
    Map<String, String> deep = new HashMap<>(Map.of("pack.yaml", "states: {a: {mount: f0}}"));
    Map<String, String> wide = new HashMap<>(deep);
    for (int i = 0; i < 30; i++) {
      deep.put("f" + i + ".yaml", "states: {a: {mount: f%d}}".formatted(i + 1));
      wide.put(
          "f" + i + ".yaml",
          i == 14
              ? "states: [a]"
              : "states: {a: {mount: f%1$d}, b: {mount: f%1$d}, c: {mount: f%1$d}}"
                  .formatted(i + 1));
    }
    assertThatThrownBy(() -> read(deep)).hasMessageEndingWith("mounts nest past the limit of 16");
    assertThatThrownBy(() -> read(wide)).hasMessageEndingWith("the limit of 1,000 mounts");
  }
}

package dev.tickstate.fsm.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.world.GameWorld;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LiveChartsTest {
  private static final String DOOR = """
      states: [shut, open]
      rows:
        - {from: shut, on: push, to: open}
        - {from: open, after: 60, to: shut}
      """;
  private static final String NO_SHUT = DOOR.replace("to: shut", "to: shtu");

  private enum Cue {
    PUSH
  }

  @TempDir
  Path folder;

  private void write(String file, String text) throws IOException {
    Files.createDirectories(folder.resolve(file).getParent());
    Files.writeString(folder.resolve(file), text);
  }

  private LiveCharts<Wolf> load(String... filesAndTexts) throws IOException {
    for (int i = 0; i < filesAndTexts.length; i += 2) {
      write(filesAndTexts[i], filesAndTexts[i + 1]);
    }
    return LiveCharts.load(folder, Wolf.words());
  }

  @Test
  void machinesAndCrowdsFollowAnEditInPlace() throws IOException {
    var live = load("door.yaml", DOOR);
    var early = live.chart("door");
    var door = early.start(new Wolf());
    var doors = Crowd.of(early);
    long id = doors.spawn(new Wolf());
    assertThat(live.reloadIfChanged()).isFalse();

    write(
        "door.yaml",
        DOOR.replace("open]", "open, ajar]").replace("60, to: shut", "2, run: howl, to: ajar"));
    assertThat(live.reloadIfChanged()).isTrue();
    assertThat(live.reloadIfChanged()).isFalse();
    door.send("push");
    door.tick(2);
    doors.send(id, "push");
    doors.tick();
    doors.tick();

    assertThat(door.state()).isEqualTo("ajar");
    assertThat(doors.context(id).log).containsExactly("howl");
    assertThat(early.start(new Wolf()).chart().states()).contains("ajar");
    assertThat(live.warnings()).singleElement().asString().startsWith("door.yaml:1:22: State ajar");
  }

  @Test
  void theManualsTableOfEditsHolds() throws IOException {
    String text = """
        states:
          top:
            regions:
              one: {a: {entry: snap}, b: }
              two: {c: {does: [howl, pause: 50, eat]}}
        rows: [{from: a, after: 1, to: b}, {from: b, after: 60, to: a}]
        """;
    var live = load("w.yaml", text);
    var wolf = live.chart("w").start(new Wolf());
    wolf.tick(11);

    write("w.yaml", text.replace("60", "90"));
    live.reloadIfChanged();
    assertThat(wolf.ticksLeft("b")).isEqualTo(50);
    write("w.yaml", text.replace("60", "20"));
    live.reloadIfChanged();
    assertThat(wolf.ticksLeft("b")).isEqualTo(20);

    write("w.yaml", text.replaceAll("\\bb\\b", "d").replace("pause: 50", "chase"));
    live.reloadIfChanged();
    assertThat(wolf.isIn("a")).isTrue();
    assertThat(live.repairs()).anyMatch(repair -> repair.startsWith("w: "));
    wolf.tick();
    assertThat(wolf.context().log).containsExactly("snap", "howl", "howl");
  }

  @Test
  void afterABadEditEveryOldChartRunsOn() throws IOException {
    var live = load("door.yaml", DOOR, "gate.yaml", DOOR);
    var door = live.chart("door").start(new Wolf());
    write("door.yaml", DOOR.replace("60", "5"));
    write("gate.yaml", NO_SHUT);

    assertThat(live.reloadIfChanged()).isTrue();
    assertThat(live.reloadIfChanged()).isFalse();
    assertThat(live.error().orElseThrow())
        .hasMessage("gate.yaml:4:33: there is no state 'shtu'; the nearest is 'shut'");
    door.send("push");
    assertThat(door.ticksLeft("open")).isEqualTo(60);

    Files.delete(folder.resolve("gate.yaml"));
    assertThat(live.reloadIfChanged()).isTrue();
    assertThat(live.error()).isEmpty();
    assertThat(door.ticksLeft("open")).isEqualTo(5);
  }

  @Test
  void aFileThatIsGoneForAMomentLosesNothing() throws IOException {
    var live = load("door.yaml", DOOR, "gate.yaml", DOOR);
    var door = live.chart("door").start(new Wolf());
    door.send("push");
    Files.delete(folder.resolve("door.yaml"));
    live.reloadIfChanged();
    assertThat(live.error().orElseThrow()).hasMessageContaining("there is no such file");
    write("door.yaml", DOOR);
    live.reloadIfChanged();
    assertThat(live.error()).isEmpty();
    assertThat(door.state()).isEqualTo("open");
  }

  @Test
  void rowsThatWouldNeverSettleAreRefused() throws IOException {
    var live = load("door.yaml", DOOR);
    write("door.yaml", DOOR.replace("on: push, ", "").replace("after: 60, ", ""));
    live.reloadIfChanged();
    assertThat(live.error().orElseThrow()).hasMessageContaining("loop for ever");
  }

  @Test
  void anEditOfAMountedFileReachesItsHostsAndNoOther() throws IOException {
    var live =
        load("pack.yaml", MountTest.PACK, "parts/melee.yaml", MountTest.MELEE, "door.yml", DOOR);
    assertThat(live.names()).containsExactly("door", "pack");
    assertThat(live.files()).containsExactly("door.yml", "pack.yaml", "parts/melee.yaml");
    var pack = live.chart("pack").start(new Wolf());
    var doors = Crowd.of(live.chart("door"));
    var mark = doors.checkpoint();
    pack.tick(5);

    write("parts/melee.yaml", MountTest.MELEE.replace("hit", "blow"));
    assertThat(live.reload("parts/melee.yaml", Map.of("hit", "blow"))).isTrue();
    assertThat(pack.state()).isEqualTo("quick/blow");
    write("pack.yaml", MountTest.PACK.replace("quick", "fast"));
    assertThat(live.reload("pack.yaml", Map.of("quick", "fast"))).isTrue();
    assertThat(pack.state()).isEqualTo("fast/blow");
    doors.rewind(mark);
  }

  @Test
  void aWorldFollowsAndRefusesAnOlderCheckpoint() throws IOException {
    write("door.yaml", DOOR);
    var live = LiveCharts.load(folder, Vocabulary.<Void>create());
    GameWorld world = GameWorld.create(1);
    var door = world.machine("door", live.chart("door", String.class, Cue.class));
    var mark = world.checkpoint();
    door.send(Cue.PUSH);

    write("door.yaml", DOOR.replace("push", "pull"));
    live.reloadIfChanged();
    assertThat(live.error().orElseThrow()).hasMessageContaining("there is no Cue 'pull'");
    write("door.yaml", DOOR.replace("60", "1"));
    live.reloadIfChanged();
    assertThatThrownBy(() -> world.rewind(mark)).hasMessageContaining("reload");
    world.tick();
    assertThat(door.state()).isEqualTo("shut");
  }

  @Test
  void aChartIsFoundByItsFileOrItsName() throws IOException {
    var live = load("inner/a.yaml", "chart: gate\n" + DOOR);
    assertThat(live.chart("gate")).isSameAs(live.chart("inner/a"));
    assertThatThrownBy(() -> live.chart("iner/a")).hasMessageEndingWith("nearest is 'inner/a'");
    write("new.yaml", DOOR);
    live.reloadIfChanged();
    assertThat(live.names()).containsExactly("inner/a", "new");
  }

  @Test
  void loadingRefusesABadFolder() {
    assertThatThrownBy(() -> LiveCharts.load(folder.resolve("none"), Wolf.words()))
        .hasMessageEndingWith("there is no such folder");
    assertThatThrownBy(() -> load("door.yaml", NO_SHUT)).hasMessageStartingWith("door.yaml:4:33");
  }

  @Test
  void aTrialChecksTheHostsTooAndChangesNothing() throws IOException {
    var live = load("pack.yaml", MountTest.PACK, "parts/melee.yaml", MountTest.MELEE);
    assertThat(checkWith(live, "parts/melee.yaml", MountTest.MELEE.replace("done", "over"))
            .problems())
        .singleElement()
        .asString()
        .startsWith("pack.yaml:6:12: there is no state 'quick/done'");
    assertThat(checkWith(live, "parts/melee.yaml", MountTest.MELEE).chart()).isPresent();
    assertThat(checkWith(live, "new.yaml", "constants: {n: 1}\nstates: [a]").problems())
        .singleElement()
        .matches(problem -> !problem.error());
    assertThat(live.names()).containsExactly("pack");
    assertThat(live.reloadIfChanged()).isFalse();
  }

  @Test
  void aSourceIsWatchedForTheFilesThatItsChartsNeed() {
    Map<String, String> texts = new HashMap<>(Map.of("a.yaml", "states: [a]"));
    var live = LiveCharts.load(Wolf.source(texts), Wolf.words());
    var machine = live.chart("a").start(new Wolf());
    assertThat(live.reloadIfChanged()).isFalse();

    for (var edit : List.of(
        Map.of("a.yaml", "states: {a: {mount: b}}"),
        Map.of("b.yaml", "states: {b: {entry: hwol}}"),
        Map.of("b.yaml", "states: [b]"))) {
      assertThat(machine.state()).isEqualTo("a");
      texts.putAll(edit);
      assertThat(live.reloadIfChanged()).isTrue();
      assertThat(live.reloadIfChanged()).isFalse();
    }
    assertThat(live.error()).isEmpty();
    assertThat(machine.state()).isEqualTo("a/b");
  }

  private static ChartReport checkWith(LiveCharts<?> charts, String file, String text) {
    return charts.check(file, Map.of(file, text));
  }
}

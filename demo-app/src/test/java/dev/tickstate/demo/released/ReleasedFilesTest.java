package dev.tickstate.demo.released;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.sim.Replay;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Whatever a release stored opens in every later one. The archives were written by the releases
 * themselves, through {@link SampleWriter}, so a failure here is never mended by writing them
 * again.
 */
class ReleasedFilesTest {
  private static final List<String> RELEASES = List.of("0.1.0", "0.2.0");

  @ParameterizedTest
  @MethodSource("replays")
  void aRecordingVerifies(String text, Engine engine, String name) {
    Replay replay = Replay.fromText(text);
    assertThat(replay.verify(Subject.game(replay.gameName()), engine))
        .as("the first step of %s that differs on %s", name, engine)
        .isEmpty();
    assertThat(replay.toText()).as(name).isEqualTo(text);
  }

  @ParameterizedTest
  @MethodSource("saves")
  void aSaveOpensWholeAndPlaysOnToTheSameChecksums(String text, Engine engine, String name) {
    SaveData sample = SampleWriter.CONTINUATION.fromText(text);
    Subject subject = Subject.load(sample.getString("kind"), sample.getString("save"), engine);
    assertThat(withoutStories(withoutOutlines(subject.save().get())))
        .as("%s, saved again on %s", name, engine)
        .isEqualTo(withoutStories(sample.getString("save")));
    assertThat(subject.play(sample.getDataList("inputs")))
        .as("the checksums of %s, played on %s", name, engine)
        .isEqualTo(sample.getLong("checksums"));
  }

  @ParameterizedTest
  @MethodSource("demoFiles")
  void theDemoReadsAFileOfItsFolderWithoutComplaint(
      Map<String, String> folder, String file, @TempDir Path whole, @TempDir Path damaged)
      throws IOException {
    String scene = DemoFolder.sceneOf(file);
    assertThat(DemoFolder.notices(scene, folder, whole)).isEmpty();
    assertThat(DemoFolder.notices(scene, Map.of(file, "{"), damaged))
        .as("a damaged %s is noticed, which shows that the file is still read", file)
        .anyMatch(notice -> notice.contains(damaged.resolve(file).toString()));
  }

  static List<Arguments> replays() throws IOException {
    return samples("replays/");
  }

  static List<Arguments> saves() throws IOException {
    return samples("saves/");
  }

  static List<Arguments> demoFiles() throws IOException {
    List<Arguments> files = new ArrayList<>();
    for (String release : RELEASES) {
      Map<String, String> folder = texts(release, "demo/");
      folder.keySet().forEach(file -> files.add(Arguments.of(named(release, folder), file)));
    }
    return files;
  }

  private static List<Arguments> samples(String folder) throws IOException {
    List<Arguments> samples = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (String release : RELEASES) {
      for (Map.Entry<String, String> sample : texts(release, folder).entrySet()) {
        // Releases that wrote the same bytes need one check between them.
        if (seen.add(sample.getValue())) {
          for (Engine engine : Engine.values()) {
            samples.add(Arguments.of(named(release, sample.getValue()), engine, sample.getKey()));
          }
        }
      }
    }
    return samples;
  }

  private static Map<String, String> texts(String release, String folder) throws IOException {
    Map<String, String> texts = new TreeMap<>();
    try (var archive =
        new ZipInputStream(ReleasedFilesTest.class.getResourceAsStream(release + ".zip"))) {
      for (ZipEntry entry; (entry = archive.getNextEntry()) != null; ) {
        if (entry.getName().startsWith(folder)) {
          texts.put(
              entry.getName().substring(folder.length()),
              new String(archive.readAllBytes(), UTF_8));
        }
      }
    }
    return texts;
  }

  /** An Ink story's state is migrated, so only playing on can show that it is whole. */
  private static String withoutStories(String text) {
    return text.replaceAll(" *\"script\": .*tickstate-ink.*\n", "");
  }

  /** Earlier releases wrote the same text, but for what a snapshot says of its chart. */
  private static String withoutOutlines(String text) {
    return text.replaceAll("(?s),\n( +)\"\\$chart\": \\{( |\n.*?\n\\1)}", "");
  }
}

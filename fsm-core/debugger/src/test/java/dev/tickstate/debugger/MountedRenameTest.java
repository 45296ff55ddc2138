package dev.tickstate.debugger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.save.SaveData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class MountedRenameTest {
  private static final String MELEE = """
      states: [ready, hit]
      rows:
        - {from: ready, on: go, to: hit}
      """;

  private static final String BEAR = """
      states:
        fight: {mount: parts/melee}
        nap:
      rows:
        # A tired bear.
        - {from: 'fight/hit',   on: yawn, to: nap}  # tuned by hand
        - from: [nap, fight/ready]
          on: poke
          to: fight/hit
      """;

  private static final String KING = "states:\r\n"
      + "  rule: {mount: [{file: ../bear.yaml}]}\r\n"
      + "  gone:\r\n"
      + "rows:\r\n"
      + "  - {from: rule/fight/hit, on: fall, to: gone}\r\n";

  /** Its mounted state has the same name, in another file. */
  private static final String OWL = """
      states:
        fight: {mount: claws}
      rows:
        - {from: fight/hit, on: hoot, stay: true}
      """;

  @TempDir
  private Path den;

  private DenGame game;
  private Designer designer;

  @BeforeEach
  void open() throws IOException {
    write("parts/melee.yaml", MELEE);
    write("bear.yaml", BEAR);
    write("bosses/king.yaml", KING);
    write("claws.yaml", MELEE);
    write("owl.yaml", OWL);
    game = new DenGame(den);
    designer = new Designer(game);
  }

  @AfterEach
  void close() {
    designer.close();
  }

  private void write(String file, String text) throws IOException {
    Files.createDirectories(den.resolve(file).getParent());
    Files.writeString(den.resolve(file), text);
  }

  private String read(String file) throws IOException {
    return Files.readString(den.resolve(file));
  }

  private SaveData editMelee(String change) throws IOException {
    return designer.edit("parts/melee.yaml", change);
  }

  private void assertHostsAre(UnaryOperator<String> change) throws IOException {
    assertThat(read("bear.yaml")).isEqualTo(change.apply(BEAR));
    assertThat(read("bosses/king.yaml")).isEqualTo(change.apply(KING));
    assertThat(read("owl.yaml")).isEqualTo(OWL);
  }

  @Test
  void aRenameItsUndoAndItsRedoReachEveryHostAndWhatRunsThem() throws IOException {
    var bear = game.live.chart("bear").start(game);
    var kings = Crowd.of(game.live.chart("bosses/king"));
    kings.send(kings.spawn(game), "go");
    bear.send("go");

    editMelee("rename&state=hit&name=slam");
    assertHostsAre(text -> text.replace("/hit", "/slam"));
    assertThat(bear.state()).isEqualTo("fight/slam");
    assertThat(kings.count("rule/fight/slam")).isEqualTo(1);

    editMelee("undo");
    assertHostsAre(text -> text);
    assertThat(read("parts/melee.yaml")).isEqualTo(MELEE);
    assertThat(bear.state()).isEqualTo("fight/hit");

    editMelee("redo");
    assertHostsAre(text -> text.replace("/hit", "/slam"));
    assertThat(kings.count("rule/fight/slam")).isEqualTo(1);
  }

  @Test
  void aStateThatMountsIsRenamedInTheMiddleOfAHostsName() throws IOException {
    designer.edit("bear.yaml", "rename&state=fight&name=brawl");

    assertHostsAre(text -> text.replace("fight", "brawl"));
  }

  @Test
  void renamesWaitWithADraftsErrorAndThenReachTheHostsAsTheyAreByThen() throws IOException {
    editMelee("set&state=ready&key=entry&value=howk");
    editMelee("rename&state=hit&name=spare");
    editMelee("rename&state=ready&name=hit");
    editMelee("rename&state=spare&name=ready");
    assertHostsAre(text -> text);
    write("bear.yaml", BEAR.replace("tired", "sleepy"));

    editMelee("set&state=hit&key=entry&value=howl");

    assertHostsAre(text -> text.replace("tired", "sleepy")
        .replace("/hit", "/spare")
        .replace("/ready", "/hit")
        .replace("/spare", "/ready"));
  }

  @Test
  void aHostKeepsItsOwnUnsavedChange() throws IOException {
    designer.edit("bear.yaml", "set&state=nap&key=entry&value=howk");

    editMelee("rename&state=hit&name=slam");

    assertThat(designer.edit("bear.yaml", "look").getString("text"))
        .contains("howk", "fight/slam")
        .doesNotContain("fight/hit");
  }

  @Test
  void noFileChangesIfOneHostCannotFollow() throws IOException {
    String anchored = """
        states:
          fight: {mount: parts/melee}
        rows:
          - {from: &blows [fight/hit], on: *blows, to: fight/ready}
        """;
    write("yeti.yaml", anchored);
    game.tick();
    assertThat(game.live.error()).isEmpty();

    SaveData answer = editMelee("rename&state=hit&name=slam");

    assertThat(answer.getDataList("problems").get(0).getString("message")).contains("yeti.yaml");
    assertHostsAre(text -> text);
    assertThat(read("parts/melee.yaml")).isEqualTo(MELEE);
    assertThat(read("yeti.yaml")).isEqualTo(anchored);
  }

  @Test
  void filesThatWereWrittenArePutBackIfALaterOneHasChangedOrFails() throws IOException {
    List<Rewrite> both = List.of(
        new Rewrite(StoredText.read(den, "bear.yaml"), "new"),
        new Rewrite(StoredText.read(den, "owl.yaml"), "new"));

    write("owl.yaml", "theirs");
    assertThat(Rewrite.writeAll(both)).isFalse();
    assertThat(read("bear.yaml")).isEqualTo(BEAR);
    assertThat(read("owl.yaml")).isEqualTo("theirs");

    Files.delete(den.resolve("owl.yaml"));
    assertThatThrownBy(() -> Rewrite.writeAll(both)).hasMessageContaining("owl.yaml");
    assertThat(read("bear.yaml")).isEqualTo(BEAR);
  }

  @Test
  void withNoGameARenameReachesTheHostsInAndBelowTheFilesFolder() throws IOException {
    try (Designer alone = new Designer(Debugger.edit(den.resolve("bear.yaml")))) {
      alone.edit("parts/melee.yaml", "rename&state=hit&name=slam");
      assertHostsAre(text -> text.replace("/hit", "/slam"));

      alone.edit("parts/melee.yaml", "undo");
      assertHostsAre(text -> text);
    }
  }
}

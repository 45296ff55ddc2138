package dev.tickstate.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.save.SaveData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class KeptDraftTest {
  @TempDir
  private Path den;

  private DenGame game;
  private Designer designer;

  @BeforeEach
  void leaveADraft() throws IOException {
    start();
    edit("set&state=rest&key=entry&value=howk");
    edit("rename&state=prowl&name=roam");
    startAgain();
  }

  @AfterEach
  void close() {
    designer.close();
  }

  private void start() {
    game = new DenGame(den);
    designer = new Designer(game);
  }

  private void startAgain() {
    designer.close();
    start();
  }

  private SaveData edit(String change) throws IOException {
    return designer.edit("wolf.yaml", change);
  }

  @Test
  void theNextRunOffersADraftAndOnceMendedItIsSavedWithItsRenames() throws IOException {
    assertThat(designer.page.json("view").getData("editor").getStrings("leftOver"))
        .containsExactly("wolf.yaml");
    assertThat(edit("look").getString("text")).isEqualTo(DenGame.WOLF);

    assertThat(edit("left-over&restore=true").getString("text")).contains("howk", "roam");
    edit("set&state=rest&key=entry&value=howl");

    assertThat(game.file).content().contains("rest: {entry: howl}", "roam: {tick: stroll}");
    assertThat(game.wolf.state()).isEqualTo("roam");
    assertThat(den.toFile().list()).containsExactly("wolf.yaml");
  }

  @Test
  void aDraftStaysThroughAnyNumberOfRunsUntilItIsDiscarded() throws IOException {
    edit("look");
    assertThat(designer.attempt("wolf.yaml", "delete&state=bite").body()).contains("earlier draft");
    startAgain();
    edit("left-over&restore=true");
    startAgain();
    assertThat(edit("look").getBoolean("leftOver")).isTrue();

    assertThat(edit("left-over&restore=false").getString("text")).isEqualTo(DenGame.WOLF);
    assertThat(den.toFile().list()).containsExactly("wolf.yaml");
  }

  @Test
  void aRestoredDraftJoinsWhatWasChangedSinceAndCanBeUndone() throws IOException {
    String theirs = DenGame.WOLF.replace("reach: 50", "reach: 60");
    Files.writeString(game.file, theirs);

    assertThat(edit("left-over&restore=true").getString("text")).contains("howk", "reach: 60");
    assertThat(edit("undo").getString("text")).isEqualTo(theirs);
  }

  @Test
  void aDraftThatClashesWithTheFileIsKeptUntilOneIsChosen() throws IOException {
    Files.writeString(game.file, DenGame.WOLF.replace("  rest:", "  rest: {entry: snap}"));
    assertThat(edit("left-over&restore=true").getDataList("clashes")).hasSize(1);

    startAgain();

    assertThat(edit("left-over&restore=true").getString("text")).contains("howk");
  }

  @Test
  void aDraftOfVersion1IsRestored() throws IOException {
    Files.writeString(game.file, "states: [prowl]\n");
    Files.writeString(den.resolve(".wolf.yaml.draft"), """
        {"format": "tickstate-chart-draft", "version": 1, "data": {
          "before": "states: [prowl]\\n",
          "after": "states: [rest, roam]\\n",
          "renames": [{"from": "prowl", "to": "roam"}]}}
        """);

    edit("left-over&restore=true");

    assertThat(game.file).hasContent("states: [rest, roam]\n");
    assertThat(game.wolf.state()).isEqualTo("roam");
  }

  @Test
  void aDamagedDraftIsNamedAndCanBeDiscarded() throws IOException {
    Files.writeString(den.resolve(".wolf.yaml.draft"), "{");

    assertThat(designer.attempt("wolf.yaml", "left-over&restore=true").body())
        .contains(".wolf.yaml.draft cannot be read");
    assertThat(edit("left-over&restore=false").getBoolean("leftOver")).isFalse();
  }

  @Test
  void thePageIsToldIfADraftCannotBeStored() throws IOException {
    edit("left-over&restore=false");
    Files.createDirectories(den.resolve(".wolf.yaml.draft/in the way"));

    assertThat(edit("set&state=rest&key=entry&value=howk").getString("unkept"))
        .contains("cannot be stored");
  }

  @Test
  void theEditorWithNoGameOffersItToo() throws IOException {
    try (Designer alone = new Designer(Debugger.edit(game.file))) {
      assertThat(alone.edit("wolf.yaml", "left-over&restore=true").getString("text"))
          .contains("howk");
    }
  }
}

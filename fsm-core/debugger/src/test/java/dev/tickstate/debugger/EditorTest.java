package dev.tickstate.debugger;

import static dev.tickstate.debugger.Page.parameter;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.save.SaveData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class EditorTest {
  @TempDir
  private Path home;

  private DenGame game;
  private Designer designer;

  @BeforeEach
  void open() throws IOException {
    game = new DenGame(Files.createDirectory(home.resolve("den")));
    designer = new Designer(game);
    edit("look");
  }

  @AfterEach
  void close() {
    designer.close();
  }

  private Page.Reply post(String request) throws IOException {
    return designer.post(request);
  }

  private SaveData edit(String change) throws IOException {
    return designer.edit("wolf.yaml", change);
  }

  private SaveData rewrite(String old, String wanted) throws IOException {
    return edit("text" + parameter("text", DenGame.WOLF.replace(old, wanted)));
  }

  @Test
  void aRenameAndItsUndoCarryMachinesAndMembersAlong() throws IOException {
    for (int i = 0; i < 90_007; i++) {
      game.wolf.tick();
      game.pack.tick();
    }

    edit("rename&state=rest&name=sleep");
    assertThat(game.file).hasContent(DenGame.WOLF.replace("rest", "sleep"));
    assertThat(game.wolf.ticksIn("sleep")).isEqualTo(7);
    assertThat(game.pack.count("sleep")).isEqualTo(1);

    edit("undo");
    assertThat(game.file).hasContent(DenGame.WOLF);
    assertThat(game.wolf.state()).isEqualTo("rest");
  }

  @Test
  void aChangeWithAnErrorIsNeitherSavedNorRunUntilItIsMended() throws IOException {
    SaveData broken = edit("set&state=rest&key=entry&value=howk");
    SaveData problem = broken.getDataList("problems").get(0);
    assertThat(problem.getString("message")).contains("howk", "howl");
    assertThat(problem.getInt("state")).isEqualTo(4);

    edit("rename&state=prowl&name=roam");
    assertThat(game.file).hasContent(DenGame.WOLF);
    assertThat(game.wolf.state()).isEqualTo("prowl");

    edit("set&state=rest&key=entry&value=howl");
    assertThat(game.file).content().contains("rest: {entry: howl}");
    assertThat(game.wolf.state()).isEqualTo("roam");
  }

  @Test
  void aLoopThatWouldStopTheGameIsAnError() throws IOException {
    String loop =
        "rows:\n  - {from: prowl, when: hurt, to: rest}\n  - {from: rest, when: hurt, to: prowl}";

    assertThat(rewrite("rows:", loop).getBoolean("saved")).isFalse();
    game.tick();
  }

  @Test
  void theRepairsOfADeletedStateAreListed() throws IOException {
    assertThat(edit("delete&state=prowl").getStrings("repairs"))
        .anyMatch(it -> it.contains("prowl"));
    assertThat(game.wolf.state()).isEqualTo("chase");
  }

  @Test
  void aFileKeepsItsEncodingItsLineEndsAndWhatWasChangedElsewhere() throws IOException {
    String theirs = "\uFEFF" + DenGame.WOLF.replace("\n", "\r\n");
    Files.writeString(game.file, theirs, UTF_16LE);
    edit("look");
    Files.writeString(game.file, theirs.replace("50", "60"), UTF_16LE);

    edit("rename&state=bite&name=maul");

    assertThat(game.file)
        .hasBinaryContent(theirs.replace("50", "60").replace("bite", "maul").getBytes(UTF_16LE));
    assertThat(game.file.getParent().toFile().list()).containsExactly("wolf.yaml");
  }

  @Test
  void nothingIsEditedDuringARecording() throws IOException {
    game.recorded = true;
    designer.debugger.beginTick();

    assertThat(designer.attempt("wolf.yaml", "delete&state=rest").body()).contains("recording");
    assertThat(post("create?name=bat").body()).contains("recording");
    assertThat(game.file).hasContent(DenGame.WOLF);
    assertThat(game.live.names()).containsExactly("wolf");
  }

  @Test
  void onlyChartFilesInTheFolderAreOpenedOrMade() throws IOException {
    Files.writeString(home.resolve("other.yaml"), DenGame.WOLF);

    assertThat(post("edit?op=look&file=../other.yaml").status()).isEqualTo(404);
    assertThat(post("create?name=../bat").status()).isEqualTo(400);
    assertThat(post("create?name=bat&like=../other.yaml").status()).isEqualTo(404);
    assertThat(post("create?name=wolf").body()).contains("already");
    assertThat(home.toFile().list()).containsExactlyInAnyOrder("den", "other.yaml");

    assertThat(post("create?name=bat").body()).contains("bat.yaml");
    assertThat(game.live.chart("bat").states()).containsExactly("idle");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link needs a privilege there")
  void aLinkOutOfTheFolderIsNotWrittenThrough() throws IOException {
    Path outside = Files.move(game.file, home.resolve("other.yaml"));
    Files.createSymbolicLink(game.file, outside);

    assertThat(designer.attempt("wolf.yaml", "delete&state=rest").body()).contains("outside");
    assertThat(outside).hasContent(DenGame.WOLF);
  }

  @Test
  void editingNeedsTheTokenAndTheGamesConsent() {
    Page page = designer.page;
    assertThat(page.send("POST", "/0/create?name=bat", "Host: " + page.host).status())
        .isEqualTo(403);
    try (Debugger plain = Debugger.attach(game)) {
      assertThat(new Page(plain).post("edit?op=look&file=wolf.yaml").status()).isEqualTo(403);
    }
  }

  @Test
  void aFileIsStartedWithNoGameButOnlyUnderAChartFilesName() {
    try (Debugger alone = Debugger.edit(home.resolve("new.yaml"))) {
      assertThat(new Page(alone).statesAt(0)).isEqualTo("idle");
    }
    assertThatThrownBy(() -> Debugger.edit(home.resolve("notes.txt")))
        .hasMessageContaining(".yaml");
    assertThatThrownBy(() -> Debugger.edit(home.resolve("no/new.yaml")))
        .hasMessageContaining("no such folder");
  }
}

package dev.tickstate.debugger;

import static dev.tickstate.debugger.Page.parameter;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.MachineException;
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
class FailingEditTest {
  private static final String CHOKING = DenGame.WOLF.replace("stroll", "choke");

  @TempDir
  private Path den;

  private DenGame game;
  private Designer designer;

  @BeforeEach
  void open() {
    game = new DenGame(den);
    designer = new Designer(game);
  }

  @AfterEach
  void close() {
    designer.close();
  }

  private SaveData edit(String change) throws IOException {
    return designer.edit("wolf.yaml", change);
  }

  private void save(String text) throws IOException {
    assertThat(edit("text" + parameter("text", text)).getBoolean("running")).isTrue();
  }

  /** Plays until the file has that text, and returns the error that the page then shows. */
  private String playUntilTheFileIs(String text, Runnable play) throws IOException {
    while (!Files.readString(game.file).equals(text)) {
      play.run();
      designer.debugger.beginTick();
    }
    SaveData shown = edit("look");
    assertThat(shown.getBoolean("saved")).isFalse();
    return shown.getDataList("problems").get(0).getString("message");
  }

  @Test
  void aRingOfConditionsIsTakenBackAndStaysAsADraft() throws IOException {
    String ring = DenGame.WOLF
        + "  - {from: prowl, when: hurt, to: rest}\n"
        + "  - {from: rest, when: distance < 50, to: prowl}\n";
    save(ring);

    assertThat(playUntilTheFileIs(DenGame.WOLF, game::tick))
        .contains("taken back", "did not settle", "prowl, rest");
    assertThat(edit("look").getString("text")).isEqualTo(ring);
    assertThat(den.resolve(".wolf.yaml.draft")).exists();
    game.wolf.send("dawn");
    game.pack.broadcast("dawn");
    game.tick();
    assertThat(game.wolf.state()).isEqualTo("prowl");
    assertThat(game.pack.count("prowl")).isEqualTo(1);

    save(ring.replace("< 50", "> 50"));
    assertThat(designer.page.get("view").body()).doesNotContain("failure");
  }

  @Test
  void savesAreTakenBackOneByOneUntilTheGameRunsAndNoWorkIsLost() throws IOException {
    String sound = DenGame.WOLF.replace("reach: 50", "reach: 60");
    save(sound);
    edit("set&state=prowl&key=tick&value=choke");
    edit("rename&state=prowl&name=roam");

    assertThat(playUntilTheFileIs(sound, game::tick)).contains("choke", "a bone");
    game.tick();
    assertThat(game.wolf.state()).isEqualTo("prowl");

    assertThat(edit("set&state=roam&key=tick&value=howl").getStrings("repairs"))
        .anyMatch(repair -> repair.contains("Renamed"));
    assertThat(game.wolf.state()).isEqualTo("roam");
  }

  @Test
  void aRowThatNeedsAPayloadWhichTheGameDoesNotSendIsTakenBack() throws IOException {
    save(DenGame.WOLF + "  - {from: prowl, on: fed, run: feed(payload), to: rest}\n");

    assertThat(playUntilTheFileIs(DenGame.WOLF, () -> game.wolf.send("fed"))).contains("payload");
  }

  @Test
  void aMountedFileIsTakenBackWithTheHostsThatFollowedItsRename() throws IOException {
    String host = "states:\n  lead: {mount: wolf}\nrows:\n"
        + "  - {from: lead/prowl, on: call, to: lead/rest}\n";
    Files.writeString(den.resolve("alpha.yaml"), host);
    game.tick();
    var alpha = game.live.chart("alpha").start(game);
    edit("set&state=prowl&key=tick&value=choke");
    edit("rename&state=prowl&name=roam");

    playUntilTheFileIs(DenGame.WOLF, alpha::tick);

    assertThat(den.resolve("alpha.yaml")).hasContent(host);
    assertThat(alpha.state()).isEqualTo("lead/prowl");
  }

  @Test
  void aFileThatWasChangedElsewhereSinceIsLeftAlone() throws IOException {
    save(CHOKING);
    Files.writeString(game.file, CHOKING + "# theirs\n");

    for (int i = 0; i < 20; i++) {
      game.tick();
      edit("look");
    }

    assertThat(game.file).hasContent(CHOKING + "# theirs\n");
    assertThat(designer.page.get("view").body()).contains("went on from a failure", "a bone");
  }

  @Test
  void anEventFromThePageBlamesNoEdit() throws IOException {
    save(DenGame.WOLF + "  - {from: prowl, on: fed, run: choke, to: rest}\n");

    assertThat(designer.post("send?event=fed&" + designer.page.machine(0)).body())
        .contains("put back");
    assertThat(edit("look").getBoolean("saved")).isTrue();
  }

  @Test
  void aFailureReachesTheGameBeforeThePagesFirstChange() throws IOException {
    edit("look");
    Files.writeString(game.file, CHOKING);

    assertThatThrownBy(game::tick).isInstanceOf(MachineException.class);
  }

  @Test
  void aFailureReachesTheGameOnceTheDebuggerIsClosed() throws IOException {
    save(CHOKING);
    designer.close();

    assertThatThrownBy(game::tick).isInstanceOf(MachineException.class);
  }
}

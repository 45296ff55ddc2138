package dev.tickstate.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.save.SaveData;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** Edits chart files through a debugger's page, while this thread answers for the game. */
final class Designer implements AutoCloseable {
  final Debugger debugger;
  final Page page;

  private final Runnable loop;
  private final Map<String, String> versions = new HashMap<>();

  Designer(DenGame game) {
    debugger = Debugger.attach(game).editing(game.live);
    page = new Page(debugger);
    loop = debugger::beginTick;
  }

  /** Takes a debugger that has no game, and so a thread of its own. */
  Designer(Debugger alone) {
    debugger = alone;
    page = new Page(alone);
    loop = () -> {};
  }

  Page.Reply post(String request) throws IOException {
    return page.whilePaused(loop, () -> page.post(request));
  }

  /** Asks for a change of the file as it was last shown. */
  Page.Reply attempt(String file, String change) throws IOException {
    return post(
        "edit?file=" + file + "&version=" + versions.getOrDefault(file, "") + "&op=" + change);
  }

  /** Opens the file if need be, makes the change, and returns what the page is then shown. */
  SaveData edit(String file, String change) throws IOException {
    if (!versions.containsKey(file) && !change.equals("look")) {
      edit(file, "look");
    }
    Page.Reply reply = attempt(file, change);
    assertThat(reply.status()).as(reply.body()).isEqualTo(200);
    SaveData answer = Page.parse(reply.body());
    versions.put(file, answer.getString("version"));
    return answer;
  }

  @Override
  public void close() {
    debugger.close();
  }
}

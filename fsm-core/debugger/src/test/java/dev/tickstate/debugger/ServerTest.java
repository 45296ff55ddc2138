package dev.tickstate.debugger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.ConnectException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServerTest {
  private final Debugger debugger = Debugger.attach(new SentryGame());
  private final Page page = new Page(debugger);
  private final String host = "Host: " + page.host;

  @AfterEach
  void close() {
    debugger.close();
  }

  @Test
  void theAddressIsOnLoopbackWithATokenOfItsOwn() {
    assertThat(debugger.address().toString())
        .matches("http://127\\.0\\.0\\.1:\\d+/\\?token=[0-9a-f]{32}");
    try (Debugger other = Debugger.attach(new SentryGame())) {
      assertThat(new Page(other).token).isNotEqualTo(page.token);
    }
  }

  @Test
  void thePageMayLoadNothingFromElsewhere() {
    Page.Reply reply = page.send("GET", "/?token=" + page.token, host);

    assertThat(reply.status()).isEqualTo(200);
    assertThat(reply.head()).contains("default-src 'none'", "script-src 'self'");
    assertThat(reply.body()).contains("/" + page.token + "/main.js");
    assertThat(page.get("main.js").head()).contains("text/javascript");
  }

  @ParameterizedTest
  @ValueSource(strings = {"/", "/?token=", "/?token=0", "/main.js", "/view", "/0/view", "/0/pause"})
  void aRequestWithoutTheTokenIsRefused(String path) {
    for (String method : List.of("GET", "POST")) {
      Page.Reply reply = page.send(method, path, host);
      assertThat(reply.status()).isEqualTo(403);
      assertThat(reply.body()).doesNotContain(page.token);
    }
  }

  @Test
  void anotherHostOrOriginIsRefusedEvenWithTheToken() {
    String path = "/" + page.token + "/view";
    int port = debugger.address().getPort();

    assertThat(page.send("GET", path, "Host: localhost:" + port).status()).isEqualTo(200);
    assertThat(page.send("GET", path, "Host: game.example:" + port).status()).isEqualTo(403);
    assertThat(page.send("GET", path, "Accept: */*").status()).isEqualTo(403);
    for (String origin : List.of("http://game.example", "null", "http://127.0.0.1")) {
      assertThat(page.send("GET", path, host, "Origin: " + origin).status()).isEqualTo(403);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"Debugger.class", "../debugger/main.js", "none.js", "pause"})
  void onlyThePagesOwnFilesAndQuestionsAreServed(String name) {
    assertThat(page.get(name).status()).isEqualTo(404);
  }

  @Test
  void aBadParameterIsNamed() {
    assertThat(page.get("view?at=soon").body()).isEqualTo("at must be a whole number");
    String id = page.json("view").getData("machine").getString("chart");
    assertThat(page.get("chart?folded=99&id=" + id).body()).isEqualTo("folded must be from 0 to 4");
  }

  @Test
  void onlySoManyPagesAreServed() throws IOException {
    List<Socket> open = new ArrayList<>();
    for (int i = 0; i < Controls.MAX_PAGES; i++) {
      open.add(page.open());
    }

    assertThat(page.get("pulse").status()).isEqualTo(503);
    assertThat(page.get("view").status()).isEqualTo(200);
    for (Socket socket : open) {
      socket.close();
    }
  }

  @Test
  void itsThreadsLetTheProgramEnd() {
    assertThat(Thread.getAllStackTraces().keySet())
        .filteredOn(thread -> thread.getName().matches("HTTP-Dispatcher|tickstate-debugger-\\d+"))
        .hasSizeGreaterThan(1)
        .allMatch(Thread::isDaemon);
  }

  @Test
  void closingStopsServing() {
    debugger.close();

    assertThatThrownBy(() -> page.get("view")).hasCauseInstanceOf(ConnectException.class);
    assertThat(debugger.beginTick()).isTrue();
  }
}

package dev.tickstate.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.save.SaveData;
import java.io.IOException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class LiveGameTest {
  private final SentryGame game = new SentryGame();
  private final Debugger debugger = Debugger.attach(game);
  private final Page page = new Page(debugger);
  private final String sentry = page.machine(0);

  @AfterEach
  void close() {
    debugger.close();
  }

  /** Runs that many rounds of the game's loop. */
  private void loop(int rounds) {
    for (int i = 0; i < rounds; i++) {
      if (debugger.beginTick()) {
        game.tick();
      }
    }
  }

  /** Makes a request while this thread keeps the loop of a paused game going. */
  private <T> T whilePaused(Supplier<T> request) throws IOException {
    try (Socket open = page.open()) {
      page.post("pause");
      CompletableFuture<T> reply = CompletableFuture.supplyAsync(request);
      while (!reply.isDone()) {
        loop(1);
        Thread.yield();
      }
      return reply.join();
    }
  }

  private static String state(String name) {
    return "&state=" + SentryGame.CHART.states().indexOf(name);
  }

  private static String event(String name) {
    return "&event=" + SentryGame.CHART.events().indexOf(name);
  }

  @Test
  void anyRecentTickCanBeSeenWithItsTimersAndValues() {
    loop(100);

    assertThat(List.of(page.statesAt(29), page.statesAt(30), page.statesAt(50)))
        .containsExactly("patrol", "rest", "patrol");
    SaveData view = page.json("view?at=35");
    SaveData clock = view.getData("machine").getDataList("clocks").get(1);
    assertThat(clock.getInt("ticks")).isEqualTo(5);
    assertThat(clock.getData("timers").getInt("to patrol")).isEqualTo(15);
    assertThat(view.getDataList("values").get(0).getString("text")).isEqualTo("35");
  }

  @Test
  void theLogNamesAFalseGuardAndCountsRepeats() {
    loop(30);

    assertThat(page.json("view?log=move,refused").getData("machine").getDataList("log"))
        .singleElement()
        .satisfies(line -> {
          assertThat(line.getString("reason")).contains("has key");
          assertThat(line.getInt("times")).isEqualTo(2);
        });
  }

  @Test
  void heatCountsTheTransitionsTakenSoFar() {
    loop(200);

    assertThat(page.json("view?heat=true&at=130").getData("machine").getInts("heat", 0, 9))
        .containsExactly(3, 2, 0, 0, 0);
  }

  @Test
  void theLastAndNextEntryOfAStateAreFound() {
    loop(200);
    String search = "search?for=note&at=80&" + sentry + state("rest");

    assertThat(page.json(search).getInt("tick")).isEqualTo(30);
    assertThat(page.json(search + "&forwards=true").getInt("tick")).isEqualTo(130);
    assertThat(page.json("search?for=note&" + sentry + state("gone")).has("tick"))
        .isFalse();
  }

  @Test
  void breakpointsStopTheGameAndAStepRunsOneTick() throws IOException {
    try (Socket open = page.open()) {
      page.post("breakpoint?on=true&" + sentry + state("rest"));
      page.post("breakpoint?on=true&transition=1&" + sentry);
      loop(100);
      assertThat(game.ticks).isEqualTo(30);
      assertThat(page.json("view").getString("stoppedBy")).isEqualTo("Sentry entered rest");

      page.post("step");
      loop(100);
      assertThat(game.ticks).isEqualTo(31);

      page.post("resume");
      loop(100);
      assertThat(game.ticks).isEqualTo(50);
      assertThat(page.json("view").getString("stoppedBy")).contains("took rest -> patrol");
    }
  }

  @Test
  void withNoPageOpenNothingStopsTheGame() {
    page.post("breakpoint?on=true&" + sentry + state("rest"));

    assertThat(page.post("pause").status()).isEqualTo(409);
    loop(100);
    assertThat(game.ticks).isEqualTo(100);
  }

  @Test
  void onlyTheLastPageToCloseReleasesAPause() {
    Controls controls = new Controls();
    controls.pageOpened();
    controls.pageOpened();
    controls.pauseAfter(0);

    controls.pageClosed();
    assertThat(controls.takeTick()).isFalse();
    controls.pageClosed();
    assertThat(controls.takeTick()).isTrue();
  }

  @Test
  void anEventIsExplainedAndSentOnTheGamesThread() throws IOException {
    List<Thread> threads = new ArrayList<>();
    game.sentry.addListener(transition -> threads.add(Thread.currentThread()));

    assertThat(
            whilePaused(() -> page.json("explain?" + sentry + event("leave"))).getString("text"))
        .contains("has key");
    assertThat(whilePaused(() -> page.post("send?" + sentry + event("doze"))).body())
        .isEqualTo("true");

    assertThat(threads).containsExactly(Thread.currentThread());
    assertThat(page.statesAt(game.ticks)).isEqualTo(SentryGame.MARKUP);
  }

  @Test
  void nothingIsSentWhileRecording() throws IOException {
    game.recording = true;

    assertThat(whilePaused(() -> page.post("send?" + sentry + event("doze"))).body())
        .contains("while recording");
    assertThat(game.sentry.isIn("duty")).isTrue();
  }

  @Test
  void anEventThatTheGameDidNotTakeInTimeIsNeverSent() {
    assertThat(page.post("send?" + sentry + event("doze")).body()).contains("beginTick");

    loop(5);
    assertThat(game.sentry.isIn("duty")).isTrue();
  }

  @Test
  void aCrowdShowsItsCountsAndAnyOneMember() throws IOException {
    String crowd = page.machine(1);
    String member = crowd + "&member=" + game.sleeper;

    assertThat(page.json("view?" + crowd).getData("machine").getInts("counts", 0, 9))
        .containsExactly(2, 2, 1);
    assertThat(whilePaused(() -> page.get("members?" + crowd + state(SentryGame.MARKUP)))
            .body())
        .isEqualTo("[\"" + game.sleeper + "\"]");
    assertThat(whilePaused(() -> page.json("view?" + member))
            .getData("machine")
            .getInts("active", 0, 9))
        .containsExactly(SentryGame.CHART.states().indexOf(SentryGame.MARKUP));
    whilePaused(() -> page.post("send?" + member + event("wake")));
    assertThat(game.garrison.count("duty")).isEqualTo(3);
  }

  @Test
  void aPageThatReadsNothingLeavesTheGameRunningAndTheHistoryBounded() throws IOException {
    SentryGame unwatched = new SentryGame();
    try (Socket stalled = page.open()) {
      loop(3 * History.MAX_FRAMES);
    }
    while (unwatched.ticks < 3 * History.MAX_FRAMES) {
      unwatched.tick();
    }

    SaveData view = page.json("view?at=0");
    assertThat(view.getInt("last") - view.getInt("first") + 1).isEqualTo(History.MAX_FRAMES);
    assertThat(view.getInt("tick")).isEqualTo(view.getInt("first"));
    assertThat(game.sentry.snapshot()).isEqualTo(unwatched.sentry.snapshot());
    assertThat(game.garrison.checksum()).isEqualTo(unwatched.garrison.checksum());
  }

  @Test
  void manyChangingValuesShortenTheHistory() {
    History history = new History();
    for (int tick = 0; tick < 500; tick++) {
      var value = new Frame.Value(0, "value", "tick", Integer.toString(tick));
      history.add(new Frame(tick, List.of(), Collections.nCopies(2_000, value), false));
    }

    assertThat(history.frames()).hasSize(History.MAX_ITEMS / 2_000);
  }

  @Test
  void aMachineThatReplacesAnotherKeepsItsPlaceAndTwinsAreNumbered() {
    List<MachineView<?, ?>> machines = new ArrayList<>(List.of(game.sentry));
    Probe probe = new Probe();
    String key = probe.capture(() -> machines, 0).readings().get(0).track().key;

    machines.set(0, SentryGame.CHART.start(Engine.SPRING, game));
    machines.add(SentryGame.CHART.start(Engine.COMPILED, game));
    List<Reading> readings = probe.capture(() -> machines, 1).readings();

    assertThat(readings)
        .extracting(each -> each.track().name)
        .containsExactly("Sentry", "Sentry 2");
    assertThat(readings.get(0).track().key).isEqualTo(key);
  }

  @Test
  void aListedMemberIsFollowedUntilItIsRemoved() {
    Inspectable sleeper = () -> game.garrison.contains(game.sleeper)
        ? List.of(game.garrison.member(game.sleeper))
        : List.of();
    Probe probe = new Probe();
    probe.capture(sleeper, 0);

    game.garrison.send(game.sleeper, "wake");
    assertThat(probe.capture(sleeper, 1).readings().get(0).notes())
        .contains(Note.of(Note.Kind.TAKEN, 4));
    game.garrison.remove(game.sleeper);
    assertThat(probe.capture(sleeper, 2).readings()).isEmpty();
  }

  @Test
  void aMemberThatIsStillListedAfterItsRemovalGivesItsLastNotesAndGoes() {
    MachineView<?, ?> member = game.garrison.member(game.sleeper);
    Probe probe = new Probe();
    probe.capture(() -> List.of(member), 0);

    game.garrison.send(game.sleeper, "wake");
    game.garrison.remove(game.sleeper);

    assertThat(probe.capture(() -> List.of(member), 1).readings().get(0).notes())
        .contains(Note.of(Note.Kind.TAKEN, 4));
    assertThat(probe.capture(() -> List.of(member), 2).readings()).isEmpty();
  }

  @Test
  void listingAnIdThatIsNoMembersDoesNotEndTheGame() {
    game.garrison.remove(game.sleeper);

    Frame frame = new Probe().capture(() -> List.of(game.garrison.member(game.sleeper)), 0);

    assertThat(frame.values()).singleElement().asString().contains("no member");
  }

  @Test
  void aMembersPresentIsNotShownAsItsPast() {
    loop(10);

    SaveData view = page.json("view?at=1&" + page.machine(1) + "&member=" + game.sleeper);

    assertThat(view.getData("machine").getString("memberProblem")).contains("no past");
  }

  @Test
  void aBreakpointCanBeRemovedAfterItsMachineHasLeftTheHistory() {
    List<MachineView<?, ?>> machines = new ArrayList<>(List.of(game.sentry));
    try (Debugger other = Debugger.attach(() -> machines)) {
      Page own = new Page(other);
      own.post("breakpoint?on=true&" + sentry + state("rest"));
      machines.clear();
      for (int i = 0; i < History.MAX_FRAMES + 2; i++) {
        other.beginTick();
      }
      assertThat(own.json("view").getDataList("breakpoints")).hasSize(1);

      own.post("breakpoint?on=false&" + sentry + state("rest"));
      assertThat(own.json("view").getDataList("breakpoints")).isEmpty();
    }
  }

  @Test
  void aFaultInWhatIsShownDoesNotEndTheGame() {
    Inspectable faulty = new Inspectable() {
      @Override
      public List<MachineView<?, ?>> machines() {
        return List.of();
      }

      @Override
      public void inspect(Inspection inspection) {
        throw new IllegalStateException("no hero yet");
      }
    };

    try (Debugger other = Debugger.attach(faulty)) {
      assertThat(new Page(other).get("view").body()).contains("no hero yet");
    }
  }
}

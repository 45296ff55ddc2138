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
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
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

  private <T> T whilePaused(Supplier<T> request) throws IOException {
    return page.whilePaused(() -> loop(1), request);
  }

  private static String state(String name) {
    return Page.parameter("state", name);
  }

  private static String event(String name) {
    return Page.parameter("event", name);
  }

  private static Probe probe() {
    return new Probe(new Controls(), crowd -> false);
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

    assertThat(page.log(sentry)).singleElement().satisfies(line -> {
      assertThat(line.getString("words")).contains("has key");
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
    String search = "search?for=entry&at=80&" + sentry + state("rest");

    assertThat(page.json(search).getInt("tick")).isEqualTo(30);
    assertThat(page.json(search + "&forwards=true").getInt("tick")).isEqualTo(130);
    assertThat(page.json("search?for=entry&" + sentry + state("gone")).has("tick"))
        .isFalse();
  }

  @Test
  void breakpointsStopTheGameAndAStepRunsOneTick() throws IOException {
    try (Socket open = page.open()) {
      page.post("breakpoint?on=true&" + sentry + state("rest"));
      page.post(
          "breakpoint?on=true&" + sentry + Page.parameter("transition", "rest -> patrol after 20"));
      loop(100);
      assertThat(game.ticks).isEqualTo(30);
      assertThat(page.json("view").getData("stoppedBy").getString("text"))
          .isEqualTo("Sentry entered rest");

      page.post("step");
      loop(100);
      assertThat(game.ticks).isEqualTo(31);

      page.post("resume");
      loop(100);
      assertThat(game.ticks).isEqualTo(50);
      assertThat(page.json("view").getData("stoppedBy").getString("text"))
          .contains("took rest -> patrol");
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
  void aPauseOutlastsAReloadButNotTheLastPage() {
    AtomicLong now = new AtomicLong();
    Controls controls = new Controls(now::get);
    controls.pageOpened();
    controls.pauseAfter(0);

    controls.pageRequested();
    controls.pageClosed();
    now.addAndGet(TimeUnit.SECONDS.toNanos(Controls.LOADING_SECONDS - 1));
    assertThat(controls.takeTick()).isFalse();

    controls.pageOpened();
    controls.pageClosed();
    assertThat(controls.takeTick()).isFalse();
    now.addAndGet(TimeUnit.SECONDS.toNanos(Controls.CLOSING_SECONDS));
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
        .isEqualTo("\"fires\"");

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
    assertThat(page.post("send?" + sentry + event("doze")).body()).contains("not answering");

    loop(5);
    assertThat(game.sentry.isIn("duty")).isTrue();
  }

  @Test
  void aCrowdShowsItsCountsAndAFollowedMemberHasALog() throws IOException {
    String crowd = page.machine(1);
    String member = Page.parameter("machine", "Garrison #" + game.sleeper);

    assertThat(page.json("view?" + crowd).getData("machine").getInts("counts", 0, 9))
        .containsExactly(2, 2, 1);
    assertThat(whilePaused(() -> page.get("members?" + crowd + state(SentryGame.MARKUP)))
            .body())
        .contains("[\"" + game.sleeper + "\"]");
    whilePaused(() -> page.post("follow?on=true&" + crowd + "&member=" + game.sleeper));
    whilePaused(() -> page.post("send?" + member + event("wake")));

    assertThat(game.garrison.count("duty")).isEqualTo(3);
    assertThat(page.log(member)).map(line -> line.getString("words")).containsExactly("wake");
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
      history.add(new Frame(tick, List.of(), Collections.nCopies(2_000, value), false, true));
    }

    assertThat(history.frames()).hasSize(History.MAX_ITEMS / 2_000);
  }

  @Test
  void aMachineThatReplacesAnotherTakesItsNameButNotItsLogAndTwinsAreNumbered() {
    List<MachineView<?, ?>> machines = new ArrayList<>(List.of(game.sentry));
    try (Debugger other = Debugger.attach(() -> machines)) {
      Page own = new Page(other);
      other.beginTick();
      game.sentry.send("doze");
      other.beginTick();
      machines.set(0, SentryGame.CHART.start(Engine.SPRING, game));
      machines.add(SentryGame.CHART.start(Engine.COMPILED, game));
      other.beginTick();

      assertThat(own.json("view").getDataList("machines"))
          .map(each -> each.getString("name"))
          .containsExactly("Sentry", "Sentry 2");
      assertThat(own.log(sentry + "&at=1")).hasSize(1);
      assertThat(own.log(sentry)).isEmpty();
    }
  }

  @Test
  void aListedMemberIsFollowedUntilItIsRemoved() {
    Inspectable sleeper = () -> game.garrison.contains(game.sleeper)
        ? List.of(game.garrison.member(game.sleeper))
        : List.of();
    Probe probe = probe();
    probe.capture(sleeper, 0);

    game.garrison.send(game.sleeper, "wake");
    assertThat(probe.capture(sleeper, 1).readings().get(0).notes())
        .anyMatch(note -> note.subject().endsWith("on wake"));
    game.garrison.remove(game.sleeper);
    assertThat(probe.capture(sleeper, 2).readings()).isEmpty();
  }

  @Test
  void aMemberThatIsStillListedAfterItsRemovalGivesItsLastNotesAndGoes() {
    MachineView<?, ?> member = game.garrison.member(game.sleeper);
    Probe probe = probe();
    probe.capture(() -> List.of(member), 0);

    game.garrison.send(game.sleeper, "wake");
    game.garrison.remove(game.sleeper);

    assertThat(probe.capture(() -> List.of(member), 1).readings().get(0).notes())
        .anyMatch(note -> note.subject().endsWith("on wake"));
    assertThat(probe.capture(() -> List.of(member), 2).readings()).isEmpty();
  }

  @Test
  void listingAnIdThatIsNoMembersDoesNotEndTheGame() {
    game.garrison.remove(game.sleeper);

    Frame frame = probe().capture(() -> List.of(game.garrison.member(game.sleeper)), 0);

    assertThat(frame.values()).singleElement().asString().contains("no member");
  }

  @Test
  void presentMembersAreNotShownAsPastOnes() {
    loop(10);

    assertThat(page.get("members?at=1&" + page.machine(1) + state("duty")).body())
        .contains("not kept");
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

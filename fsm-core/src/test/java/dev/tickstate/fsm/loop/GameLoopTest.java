package dev.tickstate.fsm.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.OnBothEngines;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.InputEvent;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.input.PadControl;
import dev.tickstate.fsm.text.CellGrid;
import dev.tickstate.fsm.tools.Coverage;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class GameLoopTest {
  private final Queue<Consumer<HostEvents>> pending = new ArrayDeque<>();
  private final Probe menu = new Probe();
  private final Probe game = new Probe();
  private final Host<CellGrid> host = new Host<>() {
    @Override
    public void poll(HostEvents events) {
      while (!pending.isEmpty()) {
        pending.remove().accept(events);
      }
    }

    @Override
    public CellGrid surface() {
      return new CellGrid(1, 1);
    }
  };

  private static final class Probe implements Scene<CellGrid> {
    final List<Input> ticks = new ArrayList<>();
    final List<Double> frames = new ArrayList<>();
    final List<String> calls = new ArrayList<>();
    int pausedTicks;

    @Override
    public void tick(Input input, Duration step) {
      ticks.add(input);
    }

    @Override
    public void tickPaused(Input input, Duration step) {
      pausedTicks++;
    }

    @Override
    public void render(CellGrid surface, double fraction) {
      frames.add(fraction);
    }

    @Override
    public void onEntry() {
      calls.add("entry");
    }

    @Override
    public void onExit() {
      calls.add("exit");
    }

    @Override
    public void onResize(int width, int height) {
      calls.add(width + "x" + height);
    }
  }

  @Test
  void aToolStepsAGameThatHasLostTheFocus() {
    GameLoop<CellGrid> loop = playing(Engine.COMPILED);
    Queue<Boolean> answers = new ArrayDeque<>(List.of(false, true, false));
    var tool = loop.askBeforeEachTick(answers::remove);
    pending.add(HostEvents::focusLost);

    for (int frame = 0; frame < 3; frame++) {
      loop.frame(loop.step());
    }

    assertThat(game.ticks).hasSize(1);
    assertThat(game.frames).hasSize(3);
    assertThat(loop.isHeld()).isTrue();

    tool.close();
    pending.add(HostEvents::focusLost);
    loop.frame(loop.step());
    assertThat(game.pausedTicks).isOne();
  }

  private GameLoop<CellGrid> playing(Engine engine) {
    GameLoop<CellGrid> loop = GameLoop.builder(host, menu).engine(engine).build();
    loop.play(game);
    return loop;
  }

  private void frame(GameLoop<CellGrid> loop, Consumer<HostEvents> event) {
    pending.add(event);
    loop.frame(loop.step());
  }

  @Test
  void aFrameRunsTheTicksThatAreDueAndDrawsOnce() {
    GameLoop<CellGrid> loop = GameLoop.builder(host, menu).ticksPerSecond(60).build();
    loop.play(game);
    loop.frame(Duration.ofMillis(50)); // three ticks and one picture; or call run()

    loop.frame(Duration.ofMillis(10));
    assertThat(game.ticks).hasSize(3);
    assertThat(game.frames).containsExactly(0.0, 0.6);
  }

  @Test
  void aMinuteOfUnevenFramesIs3600Ticks() {
    GameLoop<CellGrid> loop = playing(Engine.SPRING);
    for (int i = 0; i < 2000; i++) {
      loop.frame(Duration.ofMillis(7));
      loop.frame(Duration.ofMillis(23));
    }
    assertThat(game.ticks).hasSize(3600);
  }

  @Test
  void aStallIsCaughtUpOnlyInPart() {
    GameLoop<CellGrid> loop = playing(Engine.SPRING);
    loop.frame(Duration.ofDays(400_000));
    loop.frame(Duration.ZERO);
    assertThat(game.ticks).hasSize(5);
  }

  @OnBothEngines
  void theKeyThatChangesSceneDoesNotActOnTheNext(Engine engine) {
    GameLoop<CellGrid> loop = GameLoop.builder(host, menu).engine(engine).build();
    frame(loop, events -> events.input(InputEvent.press(Key.ENTER)));
    loop.play(game);
    loop.frame(loop.step());
    assertThat(menu.ticks.get(0).pressed(MenuCommand.ATTACK)).isTrue();
    assertThat(game.ticks.get(0).held(MenuCommand.ATTACK)).isFalse();
  }

  @OnBothEngines
  void losingFocusPausesGameplayAndReleasesWhatWasHeld(Engine engine) {
    GameLoop<CellGrid> loop = playing(engine);
    frame(loop, events -> events.input(InputEvent.press(Key.LEFT)));
    frame(loop, HostEvents::focusLost);
    assertThat(loop.isInterrupted()).isTrue();
    frame(loop, HostEvents::focusGained);
    assertThat(game.pausedTicks).isEqualTo(1);
    assertThat(game.ticks)
        .map(input -> input.held(MenuCommand.MOVE_WEST))
        .containsExactly(true, false);
  }

  @OnBothEngines
  void afterAPadIsPulledOutAnyKeyCarriesOnWithoutActing(Engine engine) {
    GameLoop<CellGrid> loop = playing(engine);
    frame(loop, HostEvents::controllerDisconnected);
    assertThat(loop.pauses().isPaused()).isTrue();
    frame(loop, events -> events.input(InputEvent.press(Key.ENTER)));
    loop.frame(loop.step());
    assertThat(game.ticks).singleElement().matches(input -> !input.held(MenuCommand.ATTACK));
  }

  @Test
  void aHolderThatReleasesTwiceEndsOnlyItsOwnPause() {
    Pauses pauses = new Pauses();
    Pauses.Hold byMenu = pauses.hold();
    Pauses.Hold byGame = pauses.hold();
    byGame.release();
    byGame.release();
    assertThat(pauses.isPaused()).isTrue();
    byMenu.release();
    assertThat(pauses.isPaused()).isFalse();
  }

  @OnBothEngines
  void oneSittingTakesEveryTransitionOfTheCoreChart(Engine engine) {
    var coverage = Coverage.of(Chart.of(new CoreConfiguration()));
    GameLoop<CellGrid> loop = GameLoop.builder(host, menu).engine(engine).build();
    coverage.watchAll(loop);
    loop.play(game);
    frame(loop, events -> events.resized(640, 400));
    frame(loop, HostEvents::focusLost);
    frame(loop, HostEvents::focusGained);
    frame(loop, HostEvents::controllerDisconnected);
    frame(loop, HostEvents::controllerConnected);
    frame(loop, HostEvents::controllerDisconnected);
    frame(loop, events -> events.input(InputEvent.press(Key.A)));
    loop.showMenu();
    pending.add(HostEvents::quit);
    loop.run();
    assertThat(coverage.untaken()).isEmpty();
    assertThat(game.calls).containsExactly("entry", "640x400", "exit");
    assertThat(menu.calls).containsExactly("entry", "exit", "entry", "640x400", "exit");
  }

  @Test
  void aHighTickRateKeepsUpWithAnOrdinaryDisplay() {
    GameLoop<CellGrid> loop = GameLoop.builder(host, menu).ticksPerSecond(500).build();
    for (int i = 0; i < 50; i++) {
      loop.frame(Duration.ofMillis(20));
    }
    assertThat(menu.ticks).hasSize(500);
  }

  @Test
  void theLastPressOfALostPadDoesNotCarryOn() {
    GameLoop<CellGrid> loop = playing(Engine.SPRING);
    pending.add(events -> events.input(InputEvent.press(PadControl.SOUTH)));
    frame(loop, HostEvents::controllerDisconnected);
    assertThat(loop.isInterrupted()).isTrue();
  }

  @Test
  void aSceneLearnsOfAResizeThatCameBeforeIt() {
    GameLoop<CellGrid> loop = GameLoop.builder(host, menu).build();
    frame(loop, events -> events.resized(800, 600));
    loop.play(game);
    assertThat(game.calls).containsExactly("entry", "800x600");
  }
}

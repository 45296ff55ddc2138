package dev.tickstate.demo.app;

import com.google.common.base.Ascii;
import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.demo.stage.GameAttraction;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.demo.stage.Spectator;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Device;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.input.Press;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.sim.Playback;
import dev.tickstate.fsm.sim.Replay;
import dev.tickstate.fsm.text.Translator;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays a recording, with pause, single steps and speeds. */
public final class ReplayScene<V, E> implements DemoScene {
  /** Each speed in quarters of the normal one. */
  private static final List<Integer> SPEEDS = List.of(1, 2, 4, 8, 16, 32);

  private static final int NORMAL = 4;

  private final GameAttraction<?, ?, V, E> attraction;
  private final Replay replay;
  private final Services services;
  private final Machine<ReplayScreens.Screen, MenuCommand, ReplayScene<?, ?>> screens;
  private Playback<?, V, E> playback;
  private Spectator<V, E> spectator;
  private Bindings bindings = Bindings.menu();
  private Device device = Device.KEYBOARD;
  private @Nullable String failure;
  private int speed = SPEEDS.indexOf(NORMAL);
  private int quartersOwed;

  /**
   * Creates a scene that stands before the first step.
   *
   * @throws SaveException if the game cannot read the replay
   */
  public ReplayScene(GameAttraction<?, ?, V, E> attraction, Replay replay, Services services) {
    this.attraction = attraction;
    this.replay = replay;
    this.services = services;
    attraction.addTexts(services.translations());
    rewind();
    screens = ReplayScreens.CHART.start(services.engine(), this);
  }

  void rewind() {
    playback = replay.play(attraction.game(), services.engine());
    spectator = attraction.spectator(services);
    spectator.show(playback.simulation().view(), List.of());
    failure = null;
    quartersOwed = 0;
  }

  @Override
  public void tick(Input input, Duration step) {
    device = input.device();
    bindings = input.bindings();
    if (input.pressed(MenuCommand.MENU)) {
      services.quit();
      return;
    }
    for (Press press : input.presses()) {
      if (press.command() instanceof MenuCommand command) {
        screens.send(command);
      }
    }
    screens.tick();
  }

  void playOn() {
    int quartersPerStep = NORMAL * spectator.ticksPerStep();
    for (quartersOwed += SPEEDS.get(speed);
        quartersOwed >= quartersPerStep;
        quartersOwed -= quartersPerStep) {
      advance();
    }
  }

  void speedUp() {
    speed = Math.min(speed + 1, SPEEDS.size() - 1);
  }

  void slowDown() {
    speed = Math.max(speed - 1, 0);
  }

  boolean hasCrashed() {
    return failure != null;
  }

  boolean isAtEnd() {
    return playback.isAtEnd();
  }

  void advance() {
    if (hasCrashed() || isAtEnd()) {
      return;
    }
    try {
      playback.step();
    } catch (RuntimeException e) {
      // A crash's replay ends this way, and the moment before it is what one came to see.
      failure = e.toString();
      services.notice(failure);
      return;
    }
    spectator.show(playback.simulation().view(), playback.simulation().takeEvents());
  }

  /** Returns the number of steps played. */
  public int position() {
    return playback.position();
  }

  String status() {
    Translator texts = services.translations();
    String state = Ascii.toLowerCase(screens.state().name());
    String status = texts.translate(
        "demo.replay." + state, position(), replay.steps(), (double) SPEEDS.get(speed) / NORMAL);
    OptionalInt difference = playback.firstDifference();
    return difference.isEmpty()
        ? status
        : status + "  " + texts.translate("demo.replay.differs", difference.getAsInt());
  }

  String controls() {
    return services
        .translations()
        .translate(
            "demo.replay.controls",
            Stream.of(
                    MenuCommand.ATTACK,
                    MenuCommand.MOVE_EAST,
                    MenuCommand.MOVE_NORTH,
                    MenuCommand.MOVE_SOUTH,
                    MenuCommand.BACK,
                    MenuCommand.MENU)
                .map(command -> bindings.glyph(command, device).orElse(""))
                .toArray());
  }

  @Override
  public void render(Canvas canvas, double fraction) {
    spectator.render(canvas);
  }

  @Override
  public int width() {
    return spectator.width();
  }

  @Override
  public int height() {
    return spectator.height();
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return playback.simulation().machines();
  }

  @Override
  public void inspect(Inspection inspection) {
    inspection.markRecorded();
    playback.simulation().inspect(inspection);
  }
}

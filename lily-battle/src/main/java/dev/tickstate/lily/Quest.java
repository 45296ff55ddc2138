package dev.tickstate.lily;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.EventSender;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.lily.GameConfiguration.Event;
import dev.tickstate.lily.GameConfiguration.State;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.battle.Tunable;
import dev.tickstate.lily.boss.Boss;
import dev.tickstate.lily.internal.Stored;
import dev.tickstate.lily.internal.fight.Fight;
import dev.tickstate.lily.internal.stage.Cutscene;
import dev.tickstate.lily.internal.stage.Figure;
import dev.tickstate.lily.internal.stage.Stage;
import dev.tickstate.lily.internal.view.Views;
import dev.tickstate.lily.script.Script;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The data of the game chart, with its guards and actions. */
final class Quest implements GameConfiguration.Context {
  /** A game that never takes its events loses the oldest, rather than its memory. */
  private static final int MAX_EVENTS = 4096;

  final LilySettings settings;
  final Hands hands = new Hands();
  final Engine engine;
  private final SeededRandom random;
  private final Deque<LilyEvent> events = new ArrayDeque<>();
  private LilyProgress progress;
  private Stage stage;

  /** Whose arena the stage is; null in the hub. */
  private @Nullable Boss opponent;

  private @Nullable Fight fight;
  private @Nullable Cutscene cutscene;
  private String addressed = Stage.LILY;
  private long tick;
  private int ticksSinceEnd;
  private boolean letGoInPause;

  Quest(LilySettings settings, long seed, Engine engine) {
    this.settings = settings;
    this.engine = engine;
    this.random = new SeededRandom(seed);
    this.progress = settings.progress();
    this.opponent = settings.isStory() ? null : settings.bosses().get(0);
    this.stage = freshStage();
  }

  private Stage freshStage() {
    if (opponent == null) {
      return Hub.stage(settings.bosses(), progress, null);
    }
    Stage arena = new Stage(opponent.arena(), opponent.lilyStart());
    Figure boss = arena.add(opponent.id(), opponent.start());
    boss.look = opponent.look();
    boss.face(opponent.lilyStart());
    arena.lily().face(opponent.start());
    return arena;
  }

  boolean isStory() {
    return settings.isStory();
  }

  boolean beginsWithFight() {
    return !isStory() && !isSparring();
  }

  boolean isSparring() {
    return Boss.dummy().equals(opponent);
  }

  boolean isAtStoryBoss() {
    return isStory() && !isSparring();
  }

  boolean isAtLastBoss() {
    return Objects.equals(opponent, Iterables.getLast(settings.bosses()));
  }

  boolean hasNextInRush() {
    return !isStory() && !isAtLastBoss();
  }

  boolean isNearSomeone() {
    return nearby().isPresent();
  }

  boolean isAtDummy() {
    return nearby().filter(figure -> figure.id.equals(Hub.DUMMY)).isPresent();
  }

  boolean isAtOpenGate() {
    return bossBehindGate()
        .filter(boss -> Hub.isOpen(boss, settings.bosses(), progress))
        .isPresent();
  }

  private Optional<Boss> bossBehindGate() {
    return nearby()
        .flatMap(figure -> settings.bosses().stream()
            .filter(boss -> figure.id.equals(Hub.GATE + boss.id()))
            .findFirst());
  }

  private Optional<Figure> nearby() {
    return Hub.nearby(stage, settings.tuning());
  }

  boolean canRetry() {
    return ticksSinceEnd >= settings.tuning().getInt(Tunable.DEFEAT_TICKS);
  }

  void address() {
    addressed = nearby().orElseThrow().id;
  }

  void passGate() {
    opponent = bossBehindGate().orElseThrow();
    stage = freshStage();
  }

  void beginPractice() {
    opponent = Boss.dummy();
    beginFight();
  }

  void beginNextFight() {
    opponent = settings.bosses().get(settings.bosses().indexOf(opponent) + 1);
    beginFight();
  }

  void beginFight() {
    stage = freshStage();
    ticksSinceEnd = 0;
    emit(LilyEvent.Type.FIGHT_STARTED, requireNonNull(opponent).id());
    fight = Fight.start(setup());
  }

  private Fight.Setup setup() {
    return new Fight.Setup(
        requireNonNull(opponent),
        isSparring(),
        settings.timingCounts(),
        stage,
        settings.tuning(),
        random,
        engine,
        this::emit);
  }

  void endFight() {
    fight().end();
  }

  void closeFight() {
    fight = null;
  }

  void recordWin() {
    if (isStory()) {
      advance(progress.withBeaten(requireNonNull(opponent).id()));
    }
  }

  void finishOpening() {
    advance(progress.withOpeningSeen());
    // A script may leave her anywhere on the screen, but she must be able to walk on.
    double radius = settings.tuning().get(Tunable.LILY_RADIUS);
    if (!stage.arena().fits(stage.lily().position, radius)) {
      stage.lily().position = freshStage().lily().position;
    }
  }

  private void advance(LilyProgress next) {
    if (!next.equals(progress)) {
      progress = next;
      emit(LilyEvent.Type.PROGRESS, Stage.LILY);
    }
  }

  void returnToHub() {
    stage = Hub.stage(settings.bosses(), progress, opponent);
    opponent = null;
    fight = null;
  }

  /** Lights the last gate up, if it is all that is left. */
  void pointOutLastGate() {
    Boss last = settings.bosses().get(settings.bosses().size() - 1);
    if (Hub.isOpen(last, settings.bosses(), progress) && !progress.hasBeaten(last.id())) {
      Vec gate = stage.figure(Hub.GATE + last.id()).position;
      emit(new Views.Happening(LilyEvent.Type.PARTICLES, "light", gate, Vec.ZERO));
    }
  }

  /**
   * Runs the first tick at once, so that no view shows the actors before the script has placed
   * them.
   */
  void openCutscene(State scene) {
    loadScript(scene);
    cutscene().tick(false);
  }

  private void loadScript(State scene) {
    Script script = switch (scene) {
      case OPENING -> settings.opening();
      case BEFORE_BOSS -> requireNonNull(opponent).before();
      case AFTER_BOSS -> requireNonNull(opponent).after();
      case ENDING -> settings.ending();
      default -> Hub.talk(addressed, settings.bosses(), progress);
    };
    cutscene =
        new Cutscene(script, stage, settings.tuning().getInt(Tunable.READING_TICKS), this::emit);
  }

  void skipCutscene() {
    cutscene().skip();
  }

  void closeCutscene() {
    cutscene = null;
    addressed = Stage.LILY;
  }

  void pause() {
    emit(LilyEvent.Type.PAUSED, Stage.LILY);
    watchButton();
  }

  void watchButton() {
    letGoInPause |= !hands.input.isAttackHeld() || hands.input.isPressed(LilyCommand.ATTACK);
  }

  void resume() {
    emit(LilyEvent.Type.RESUMED, Stage.LILY);
    if (letGoInPause && fight != null) {
      fight.releaseUnseen();
    }
    letGoInPause = false;
  }

  void walk() {
    if (timePasses()) {
      Hub.walk(stage, hands.input.move(), settings.tuning());
    }
  }

  void perform(EventSender<Event> chart) {
    if (timePasses() && cutscene().tick(hands.confirms())) {
      chart.send(Event.SCRIPT_ENDED);
    }
  }

  void battle(EventSender<Event> chart) {
    if (timePasses()) {
      fight().tick(hands.input, hands.attackWasHeld);
      if (fight().isWon() || fight().isLost()) {
        chart.send(fight().isWon() ? Event.WON : Event.LOST);
      }
    }
  }

  void linger() {
    if (timePasses()) {
      fight().linger();
      ticksSinceEnd = Math.min(ticksSinceEnd + 1, (int) Tunable.VICTORY_TICKS.max());
    }
  }

  void celebrate(EventSender<Event> chart) {
    linger();
    if (hands.command == null && ticksSinceEnd >= settings.tuning().getInt(Tunable.VICTORY_TICKS)) {
      chart.send(Event.TIME_UP);
    }
  }

  /** Counts the tick as played, unless a command has taken it. */
  private boolean timePasses() {
    tick += hands.command == null ? 1 : 0;
    return hands.command == null;
  }

  private Fight fight() {
    return requireNonNull(fight);
  }

  private Cutscene cutscene() {
    return requireNonNull(cutscene);
  }

  LilyProgress progress() {
    return progress;
  }

  List<MachineView<?, ?>> fightMachines() {
    return fight == null ? List.of() : fight.machines();
  }

  private void emit(LilyEvent.Type type, String name) {
    emit(new Views.Happening(type, name, stage.lily().position, Vec.ZERO));
  }

  private void emit(LilyEvent event) {
    if (events.size() == MAX_EVENTS) {
      events.remove();
    }
    events.add(event);
  }

  List<LilyEvent> takeEvents() {
    List<LilyEvent> taken = List.copyOf(events);
    events.clear();
    return taken;
  }

  LilyView view(State state) {
    return new Views.Whole(
        state,
        tick,
        stage.arena(),
        stage.backToFront(),
        stage.lily().view(),
        state == State.WORLD ? nearby().map(Figure::view) : Optional.empty(),
        cutscene == null ? List.of() : cutscene.bubbles(),
        Optional.ofNullable(fight).map(Fight::view),
        progress,
        settings.tuning(),
        state == State.OVER && (fight == null || fight.isWon()));
  }

  SaveData.Builder toData() {
    SaveData.Builder data = SaveData.builder()
        .put("random", random.state())
        .put("progress", progress.toData())
        .put("actors", stage.toData())
        .put("addressed", addressed)
        .put("ticksSinceEnd", ticksSinceEnd)
        .put("letGoInPause", letGoInPause);
    if (opponent != null) {
      data.put("opponent", opponent.id());
    }
    if (fight != null) {
      data.put("fight", fight.toData());
    }
    if (cutscene != null) {
      data.put("cutscene", cutscene.toData());
    }
    return data.put("tick", tick).put("attackHeld", hands.attackWasHeld);
  }

  /** Reads what the given state needs, which in a pause is the state that resuming leads to. */
  void read(SaveData data, State state) {
    progress = LilyProgress.fromData(data.getData("progress"));
    boolean inArena =
        state.isWithin(State.BATTLE) || state == State.BEFORE_BOSS || state == State.AFTER_BOSS;
    if (isStory() ? inArena : settings.bosses().size() > 1) {
      String id = data.getString("opponent");
      opponent = Stream.concat(
              settings.bosses().stream(), Stream.of(Boss.dummy()).filter(any -> isStory()))
          .filter(boss -> boss.id().equals(id))
          .findFirst()
          .orElseThrow(
              () -> data.invalid("opponent", "the settings have no boss " + Stored.quote(id)));
    }
    if (state == State.START
        || !(isStory() || state.isWithin(State.BATTLE) || state == State.OVER)) {
      throw data.invalid("chart", "a game with these settings never rests in " + state);
    }
    stage = freshStage();
    stage.read(data.getData("actors"));
    addressed = data.getString("addressed");
    if (!stage.cast().contains(addressed)) {
      throw data.invalid("addressed", "there is no actor " + Stored.quote(addressed));
    }
    ticksSinceEnd = data.getInt("ticksSinceEnd", 0, (int) Tunable.VICTORY_TICKS.max());
    letGoInPause = data.getBoolean("letGoInPause");
    tick = data.getLong("tick", 0, Long.MAX_VALUE / 2);
    hands.attackWasHeld = data.getBoolean("attackHeld");
    if (state.isWithin(State.BATTLE) || !isStory()) {
      fight = Fight.restore(setup(), data.getData("fight"));
    }
    if (state.isWithin(State.CUTSCENE)) {
      loadScript(state);
      cutscene().read(data.getData("cutscene"));
    }
  }
}

package dev.tickstate.kroz.internal.play;

import com.google.common.collect.EvictingQueue;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.kroz.Effect;
import dev.tickstate.kroz.KrozCommand;
import dev.tickstate.kroz.KrozConfiguration.State;
import dev.tickstate.kroz.KrozEvent;
import dev.tickstate.kroz.KrozSettings;
import dev.tickstate.kroz.KrozView;
import dev.tickstate.kroz.LevelStart;
import dev.tickstate.kroz.Outcome;
import dev.tickstate.kroz.Prompt;
import dev.tickstate.kroz.SavedGame;
import dev.tickstate.kroz.Slot;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Function;

/**
 * What the chart's guards ask and its actions do. It outlives a {@link Run}, which a restore
 * replaces.
 */
public final class Session {
  private static final int MAX_EVENTS = 4096;

  private final Queue<KrozEvent> events;
  private Run run;
  private Slot slot = Slot.A;
  private long frame;

  private Session(Function<Queue<KrozEvent>, Run> opening) {
    this.events = EvictingQueue.create(MAX_EVENTS);
    this.run = opening.apply(events);
  }

  public static Session start(long seed, KrozSettings settings) {
    return new Session(events -> Levels.firstLevel(seed, settings, events));
  }

  public static Session resume(SavedGame game) {
    var session = new Session(((FrozenRun) game)::thaw);
    session.welcomeBack();
    return session;
  }

  public static Session read(SaveData snapshot) {
    SaveData game = snapshot.getData("game");
    KrozSettings settings = Stored.readSettings(game.getData("settings"));
    var session = new Session(events -> RunCodec.read(game, settings, events));
    session.slot = snapshot.getEnum("slot", Slot.class);
    session.frame = snapshot.getLong("frame", 0, Long.MAX_VALUE / 2);
    return session;
  }

  public SaveData.Builder write() {
    return writeOwn().put("game", RunCodec.write(run));
  }

  /** As {@link #write()}, with a checksum in place of the run. */
  public SaveData.Builder writeDigest() {
    return writeOwn().put("game", RunCodec.checksum(run));
  }

  private SaveData.Builder writeOwn() {
    return SaveData.builder().put("frame", frame).put("slot", slot);
  }

  public void inspect(Inspection inspection) {
    Inspection queues = inspection.group("Queues");
    queues.value("commands", run.queues.commands);
    queues.value("player's move", run.queues.playerMove == null ? "none" : run.queues.playerMove);
    queues.value("batches", run.queues.batches);
    queues.condition("automata due", run.queues.automataDue);
    Inspection steps = inspection.group("Countdowns in steps");
    steps.value("next idle tick", run.queues.skipTime);
    steps.value("stride", run.queues.stride);
    Inspection ticks = inspection.group("Countdowns in world ticks");
    Breed.ALL.forEach(breed -> ticks.value(breed + " batch", run.field.set(breed).countdown));
    for (Effect effect : Effect.values()) {
      ticks.value(effect + " spell", run.ticksLeft(effect));
    }
  }

  /** Returns whether a step can end in that state with this data. */
  public boolean fits(State state) {
    return switch (state) {
      case ANIMATE -> animationWaits();
      case MESSAGE -> messageWaits();
      case GAME_OVER -> hasEnded();
      case PLAY, PROMPT, NEXT, PLAYER_MOVE, MONSTER_MOVES -> false;
      default -> !hasInterlude() && !run.levelIsOver();
    };
  }

  public SavedGame freeze() {
    return FrozenRun.of(run);
  }

  public KrozView picture(State state, int animationStepsLeft) {
    return new Picture(run, state, slot, frame, animationStepsLeft);
  }

  public List<KrozEvent> takeEvents() {
    List<KrozEvent> taken = List.copyOf(events);
    events.clear();
    return taken;
  }

  public Optional<LevelStart> lastFinished() {
    return Optional.ofNullable(run.lastFinished);
  }

  public void hold(KrozCommand move) {
    run.queues.held = move;
  }

  public void passTime() {
    run.queues.passTime();
  }

  public void endFrame() {
    run.queues.held = null;
    frame++;
  }

  public int skipTimeLeft() {
    return run.queues.skipTime;
  }

  public boolean moveQueueIsEmpty() {
    return run.queues.noMoves();
  }

  public boolean playerIsNext() {
    return run.queues.playerIsNext();
  }

  public boolean monstersAreNext() {
    return run.queues.monstersAreNext();
  }

  public void tickWorld() {
    Ticks.tick(run, 1);
  }

  public void movePlayer() {
    run.queues.takePlayerMove().ifPresent(command -> PlayerMoves.perform(run, command));
  }

  public void moveMonsters() {
    Ticks.runMoveQueue(run);
  }

  public static boolean isQueued(KrozCommand command) {
    return command.isMove() || command == KrozCommand.WHIP || command == KrozCommand.TELEPORT;
  }

  public void queue(KrozCommand command) {
    run.queues.offer(command);
  }

  public void discardCommands() {
    run.queues.discardCommands();
  }

  public void silenceHints() {
    run.hints = Hints.SILENT;
  }

  public void resetHints() {
    run.hints = Hints.UNSEEN;
  }

  public boolean hasInterlude() {
    return !run.interludes.isEmpty();
  }

  public boolean animationWaits() {
    return run.interludes.peek() instanceof Interlude.Scene;
  }

  public boolean messageWaits() {
    return run.interludes.peek() instanceof Interlude.Message;
  }

  public void announceAnimation() {
    run.emit(KrozEvent.Kind.ANIMATION, scene().cause(), scene().origin());
  }

  public int animationLength() {
    return scene().kind().length();
  }

  private Interlude.Scene scene() {
    return (Interlude.Scene) run.interludes.element();
  }

  public void endInterlude() {
    run.interludes.remove();
  }

  public boolean hasEnded() {
    return run.outcome != null;
  }

  public boolean stairsWereTaken() {
    return run.nextLevel > 0;
  }

  public void enterNextLevel() {
    Levels.nextLevel(run);
  }

  public void quit() {
    run.outcome = Outcome.QUIT;
  }

  public static boolean isSlot(KrozCommand command) {
    return slotOf(command).isPresent();
  }

  public void chooseSlot(KrozCommand command) {
    slot = slotOf(command).orElseThrow();
  }

  private static Optional<Slot> slotOf(KrozCommand command) {
    return Arrays.stream(Slot.values())
        .filter(each -> KrozCommand.choose(each) == command)
        .findFirst();
  }

  public void reportSaved() {
    run.emit(KrozEvent.Kind.SAVED);
    report("notice.saved", slot.name());
  }

  public void reportEmptySlot() {
    report("notice.empty-slot", slot.name());
  }

  public void reportFailure(Signal.Failed failure) {
    report("notice.failed", failure.reason());
  }

  public void reportNoStorage() {
    report("notice.no-storage");
  }

  public void restore(Signal.Restored answer) {
    run = ((FrozenRun) answer.game()).thaw(events);
    welcomeBack();
  }

  private void welcomeBack() {
    run.emit(KrozEvent.Kind.RESTORED);
    report("notice.restored", Integer.toString(run.level.number()));
  }

  private void report(String key, String... arguments) {
    run.interludes.addFirst(
        new Interlude.Message(Prompt.Kind.NOTICE, key, List.of(arguments), null));
  }
}

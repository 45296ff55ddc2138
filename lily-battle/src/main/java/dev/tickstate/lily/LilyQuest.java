package dev.tickstate.lily;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.io.ByteStreams;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineException;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.Snapshot;
import dev.tickstate.fsm.Subscription;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.fsm.sim.Game;
import dev.tickstate.fsm.sim.Simulation;
import dev.tickstate.fsm.text.Translations;
import dev.tickstate.lily.GameConfiguration.Event;
import dev.tickstate.lily.GameConfiguration.State;
import dev.tickstate.lily.boss.Boss;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/**
 * A running game of Lily Quest. A step is one tick of sixty a second. It belongs to one thread at a
 * time.
 */
public final class LilyQuest implements Simulation<LilyInput, LilyView, LilyEvent> {
  static final Chart<State, Event, GameConfiguration.Context> CHART =
      Chart.of(new GameConfiguration());

  private final Quest quest;
  private final Machine<State, Event, GameConfiguration.Context> machine;
  private final List<Consumer<LilyProgress>> listeners = new CopyOnWriteArrayList<>();

  private LilyQuest(LilySettings settings, long seed, Engine engine) {
    this.quest = new Quest(settings, seed, engine);
    this.machine = CHART.start(engine, quest);
  }

  LilyQuest(LilySettings settings, Engine engine, SaveData saved) {
    this.quest = new Quest(settings, saved.getLong("random"), engine);
    this.machine = CHART.restore(engine, Snapshot.fromData(saved.getData("chart")), quest);
    quest.read(saved, machine.isIn(State.PAUSE) ? resumedIn(State.PLAYING) : machine.state());
  }

  /** Returns the innermost state within this one that the end of a pause leads to. */
  private State resumedIn(State state) {
    List<State> children = CHART.children(state);
    return children.isEmpty()
        ? state
        : resumedIn(children.stream()
            .filter(machine.history()::contains)
            .findFirst()
            .orElse(children.get(0)));
  }

  /** Starts a game on the default engine. */
  public static LilyQuest start(long seed, LilySettings settings) {
    return start(seed, settings, Engine.byDefault());
  }

  /** Starts a game. Equal seeds, settings and inputs give equal games on either engine. */
  public static LilyQuest start(long seed, LilySettings settings, Engine engine) {
    return new LilyQuest(settings, seed, requireNonNull(engine));
  }

  /**
   * Continues from a {@link #snapshot()} of either engine, with no events waiting.
   *
   * @throws SaveException if the data is no possible game, or names a boss that is not shipped
   */
  public static LilyQuest restore(Engine engine, SaveData snapshot) {
    return restore(engine, snapshot, List.of());
  }

  /**
   * As {@link #restore(Engine, SaveData)}, for a game that also has these bosses.
   *
   * @throws IllegalArgumentException if two have the same id
   */
  public static LilyQuest restore(Engine engine, SaveData snapshot, List<Boss> ownBosses) {
    return new LilyGame(ownBosses).restore(engine, snapshot);
  }

  /**
   * Continues on the default engine from what {@link #toText()} gave.
   *
   * @throws SaveException as {@link #fromText(String, Engine)} does
   */
  public static LilyQuest fromText(String text) {
    return format().fromText(text);
  }

  /**
   * Continues from what {@link #toText()} gave. For a game with bosses of your own, use
   * {@link #format(Engine, List)}.
   *
   * @throws SaveException if the text is damaged, foreign, newer or no possible game
   */
  public static LilyQuest fromText(String text, Engine engine) {
    return format(engine).fromText(text);
  }

  /**
   * Returns the format {@code tickstate-lily-game} for a save file, loading onto the default
   * engine.
   */
  public static SaveFormat<LilyQuest> format() {
    return format(Engine.byDefault());
  }

  /** As {@link #format()}, loading onto that engine. */
  public static SaveFormat<LilyQuest> format(Engine engine) {
    return format(engine, List.of());
  }

  /**
   * As {@link #format(Engine)}, for games that also have these bosses.
   *
   * @throws IllegalArgumentException if two have the same id
   */
  public static SaveFormat<LilyQuest> format(Engine engine, List<Boss> ownBosses) {
    requireNonNull(engine);
    LilyGame game = new LilyGame(ownBosses);
    return SaveFormat.of(
        "tickstate-lily-game",
        1,
        Codec.of(LilyQuest::snapshot, data -> game.restore(engine, data)));
  }

  /** Returns the rules, named {@code lily}, for replays and other tools. */
  public static Game<LilySettings, LilyInput, LilyView, LilyEvent> game() {
    return game(List.of());
  }

  /**
   * Returns the rules for games that also have these bosses, which files name by id.
   *
   * @throws IllegalArgumentException if two have the same id
   */
  public static Game<LilySettings, LilyInput, LilyView, LilyEvent> game(List<Boss> ownBosses) {
    return new LilyGame(ownBosses);
  }

  /**
   * Returns the shipped lines, hints and titles in English and German, set to that language. A game
   * may add its own.
   */
  public static Translations texts(Locale language) {
    Translations texts = new Translations(language);
    for (Locale shipped : List.of(Locale.ENGLISH, Locale.GERMAN)) {
      String name = "texts_" + shipped.getLanguage() + ".properties";
      try (InputStream stream = requireNonNull(LilyQuest.class.getResourceAsStream(name), name)) {
        texts.addProperties(
            shipped, new String(ByteStreams.toByteArray(stream), StandardCharsets.UTF_8));
      } catch (IOException e) {
        throw new UncheckedIOException("Cannot read " + name + " from the lily-battle jar", e);
      }
    }
    return texts;
  }

  /**
   * Advances by one tick. A tick that pauses, resumes, skips, retries or begins to speak does only
   * that.
   *
   * @return false if the game is over
   * @throws MachineException if a guard or action of a boss's chart throws
   */
  @Override
  public boolean step(LilyInput input) {
    requireNonNull(input);
    if (isOver()) {
      return false;
    }
    LilyProgress before = quest.progress();
    quest.hands.begin(input, machine::canFire);
    machine.tick();
    if (quest.hands.command != null) {
      machine.send(quest.hands.command);
    }
    quest.hands.attackWasHeld = input.isAttackHeld();
    if (!quest.progress().equals(before)) {
      listeners.forEach(listener -> listener.accept(quest.progress()));
    }
    return true;
  }

  /**
   * Tells a listener the new progress of a story, at the end of the step that changed it; give it a
   * {@code SaveFile}'s {@code save} for an automatic save. What it throws comes out of
   * {@link #step}, whose tick is complete by then.
   */
  public Subscription addProgressListener(Consumer<? super LilyProgress> listener) {
    Consumer<LilyProgress> entry = listener::accept;
    listeners.add(entry);
    return () -> listeners.remove(entry);
  }

  /**
   * Returns another game that stands at the start of the fight which this one has just won. A story
   * keeps that win and goes on from the new fight. This game is not changed, and its listeners are
   * not carried over.
   *
   * @throws IllegalStateException unless the game is in {@code VICTORY} over a boss
   * @since 0.3.0
   */
  public LilyQuest again() {
    checkState(
        machine.isIn(State.VICTORY) && !quest.isSparring(),
        "Only a fight that was just won can be fought again");
    LilyQuest next = new LilyQuest(quest.settings, quest.engine, snapshot());
    next.machine.send(Event.AGAIN);
    return next;
  }

  @Override
  public LilyView view() {
    return quest.view(machine.state());
  }

  /** Returns the events since the last call, oldest first; of those never taken, the last 4,096. */
  @Override
  public List<LilyEvent> takeEvents() {
    return quest.takeEvents();
  }

  @Override
  public boolean isOver() {
    return machine.isFinished();
  }

  @Override
  public SaveData snapshot() {
    return changing().put("settings", quest.settings.toData()).build();
  }

  /** Returns a hash of the snapshot without its settings, which never change during a game. */
  @Override
  public long checksum() {
    return changing().build().checksum();
  }

  private SaveData.Builder changing() {
    return quest.toData().put("chart", machine.snapshot().toData());
  }

  /** Returns the snapshot as JSON in the format {@code tickstate-lily-game}. */
  public String toText() {
    return format(Engine.COMPILED).toText(this);
  }

  /**
   * Returns the game chart's machine and, while there is a fight, the battle table's and the
   * boss's.
   */
  @Override
  public List<MachineView<?, ?>> machines() {
    return ImmutableList.<MachineView<?, ?>>builder()
        .add(machine)
        .addAll(quest.fightMachines())
        .build();
  }

  /**
   * Shows where Lily stands and, in a fight, her health and her foe's.
   *
   * @since 0.3.0
   */
  @Override
  public void inspect(Inspection inspection) {
    LilyView view = view();
    Inspection lily = inspection.group("Lily");
    lily.value("position", view.lily().position());
    view.battle().ifPresent(battle -> {
      lily.value("health", battle.health() + " of " + battle.maxHealth());
      lily.condition("invulnerable", battle.isInvulnerable());
      lily.condition("off balance", battle.isOffBalance());
      Inspection foe = inspection.group(battle.boss().actor().id());
      foe.value("health", battle.boss().health() + " of " + battle.boss().maxHealth());
      foe.value("phase", battle.boss().phase());
      foe.condition("guarding", battle.boss().isGuarding());
      inspection.value("shots", battle.shots().size());
    });
  }
}

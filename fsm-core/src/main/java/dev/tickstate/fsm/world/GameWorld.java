package dev.tickstate.fsm.world;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.Subscription;
import dev.tickstate.fsm.loop.Steppable;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.fsm.sim.SeededRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A whole game: named machines, crowds and objects, a random generator and a count of ticks, which
 * are ticked, saved, rewound and compared as one. It belongs to one thread at a time.
 *
 * <p>The parts that it has at its first tick, checkpoint, checksum, save or load are its setup.
 * That first call throws an {@link IllegalStateException} that names any field which would be lost,
 * and classes that appear later are checked when they are first met. None of those calls can be
 * made during a tick, or from a guard, action or listener.
 *
 * @since 0.3.0
 */
public final class GameWorld implements Steppable {
  private static final String FORMAT_NAME = "tickstate-world";
  private static final SaveFormat<SaveData> UNCHECKED =
      SaveFormat.of(FORMAT_NAME, 1, Codec.ofData());

  /** A world at one moment, in memory. It is valid for that world only. */
  public sealed interface Checkpoint permits WorldCheckpoint {
    /** Returns the world's {@link GameWorld#ticks()} when it was taken. */
    long ticks();
  }

  final Parts parts = new Parts();
  final SavedClasses classes = new SavedClasses(this::everythingListed);
  final Map<String, PartKind<?>> kinds = new HashMap<>();
  final Map<String, String> renamedParts = new HashMap<>();
  final Map<String, Map<String, String>> renamedStates = new HashMap<>();
  final List<Effects<?>> channels = new ArrayList<>();

  /** Parts that came during play and are in some save, which no recipe could bring back. */
  final Map<String, Part> savedWithoutKind = new HashMap<>();

  Part[] setup = {};
  long effectSerial;

  /** Why the world last changed other than by playing, until a recording has asked. */
  @Nullable
  String interruption;

  private final Engine engine;
  private final SeededRandom random;
  private final Turns turns = new Turns(parts);
  private final WorldComparer comparer = new WorldComparer(this);
  private final Rewinder rewinder = new Rewinder(classes);
  private final Map<List<Object>, Class<?>> fixedClasses = new HashMap<>();
  private boolean begun;
  private boolean inspecting;
  private @Nullable BooleanSupplier mayTick;

  private GameWorld(long seed, Engine engine) {
    this.random = new SeededRandom(seed);
    this.engine = requireNonNull(engine, "engine");
  }

  /** Returns an empty world whose generator starts from the seed. */
  public static GameWorld create(long seed) {
    return create(seed, Engine.COMPILED);
  }

  /** As {@link #create(long)}, with the engine on which its single machines run. */
  public static GameWorld create(long seed, Engine engine) {
    return new GameWorld(seed, engine);
  }

  /**
   * Returns the format of {@link #toText()}, for a {@code SaveFile}, {@code ResilientSave} or
   * {@code PreferenceSave} of {@link #toData()}. Reading tries the data on a scratch world, so a
   * file that the game would refuse counts as unreadable and is never overwritten.
   *
   * @param setup gives an empty world its parts, as a new game does
   */
  public static SaveFormat<SaveData> format(Consumer<GameWorld> setup) {
    requireNonNull(setup, "setup");
    return SaveFormat.of(FORMAT_NAME, 1, Codec.of(data -> data, data -> {
      GameWorld scratch = create(0);
      setup.accept(scratch);
      scratch.load(data);
      return data;
    }));
  }

  /**
   * Starts a machine and adds it with its context.
   *
   * @throws IllegalArgumentException if the name is taken, as for every method that adds a part
   */
  public <S, E, C extends Saved> Machine<S, E, C> machine(
      String name, Chart<S, E, C> chart, C context) {
    parts.checkFree(name);
    Machine<S, E, C> machine = chart.start(engine, requireNonNull(context, "context"));
    add(new MachinePart(name, machine, context));
    return machine;
  }

  /** Starts a machine that has no context, and adds it. */
  public <S, E, C> Machine<S, E, C> machine(String name, Chart<S, E, C> chart) {
    parts.checkFree(name);
    Machine<S, E, C> machine = chart.start(engine);
    add(new MachinePart(name, machine, null));
    return machine;
  }

  /**
   * Adds an empty crowd, whose members' contexts are saved with it.
   *
   * @param contexts makes a blank context, for a load to fill
   */
  public <S, E, C extends Saved> Crowd<S, E, C> crowd(
      String name, Chart<S, E, C> chart, Supplier<? extends C> contexts) {
    Crowd<S, E, C> crowd = Crowd.of(chart);
    add(new CrowdPart<>(name, crowd, Adapter.<C>of(contexts), contexts));
    return crowd;
  }

  /** Adds an empty crowd whose contexts are records, of several kinds, or not {@link Saved}. */
  public <S, E, C> Crowd<S, E, C> crowd(String name, Chart<S, E, C> chart, Adapter<C> contexts) {
    Crowd<S, E, C> crowd = Crowd.of(chart);
    add(new CrowdPart<>(name, crowd, requireNonNull(contexts, "contexts"), null));
    return crowd;
  }

  /** Adds an empty crowd whose members have no context. */
  public <S, E> Crowd<S, E, Void> crowd(String name, Chart<S, E, Void> chart) {
    Crowd<S, E, Void> crowd = Crowd.of(chart);
    add(new CrowdPart<>(name, crowd, null, null));
    return crowd;
  }

  /**
   * Adds an object, such as a score or a menu system, and returns it. A {@link Timed} is ticked.
   */
  public <T extends Saved> T add(String name, T object) {
    add(new ObjectPart(name, requireNonNull(object, "object")));
    return object;
  }

  private void add(Part part) {
    part.late = begun;
    parts.add(part);
  }

  /**
   * Declares a kind of part that comes during play, so that a load can make the ones it needs.
   *
   * @param recipe adds one part under the name that it is given, and returns it, as {@code name ->
   *     world.machine(name, OGRE, new Ogre())} does
   * @throws IllegalArgumentException if there is such a kind already
   */
  public <T> PartKind<T> kind(String kind, Function<String, T> recipe) {
    checkArgument(!kinds.containsKey(kind), "The world has a kind named %s already", kind);
    PartKind<T> declared = new PartKind<>(this, kind, requireNonNull(recipe, "recipe"));
    kinds.put(kind, declared);
    return declared;
  }

  /**
   * Takes a part out, running no action, and returns whether there was one. A rewind or a load
   * brings it back. During a tick, a removed part misses its turn and an added one starts with the
   * next tick.
   */
  public boolean remove(String name) {
    return parts.remove(name);
  }

  /** Returns the names of the parts, in the order in which they tick. */
  public List<String> names() {
    return Arrays.stream(parts.inOrder()).map(part -> part.name).toList();
  }

  /** Says that older saves have another name for a part or a kind. */
  public void renamed(String oldName, String newName) {
    renamedParts.put(requireNonNull(oldName), requireNonNull(newName));
  }

  /** Gives today's name for each state that older saves of a part or a kind know by another. */
  public void renamedStates(String partOrKind, Map<String, String> newNames) {
    renamedStates.put(requireNonNull(partOrKind), Map.copyOf(newNames));
  }

  /** Returns the generator, which is saved with the world and stays the same object. */
  public SeededRandom random() {
    return random;
  }

  /** Returns a new channel for effects that must not be played twice. Make it once and keep it. */
  public <E> Effects<E> effects() {
    Effects<E> channel = new Effects<>(this);
    channels.add(channel);
    return channel;
  }

  /** Sets the time that a tick stands for to {@link Timed} parts. It is a sixtieth of a second. */
  public void setStep(Duration timePerTick) {
    checkArgument(!timePerTick.isNegative(), "A tick cannot take %s", timePerTick);
    turns.step = timePerTick;
  }

  /** Returns how many ticks have begun. */
  public long ticks() {
    return turns.ticks;
  }

  /**
   * Ticks every part in the order added. If one throws, the others still have their tick, and then
   * the first exception is passed on. It does nothing while a debugger has paused this world.
   */
  public void tick() {
    prepare("tick()");
    if (mayTick != null && !mayTick.getAsBoolean()) {
      return;
    }
    turns.tick();
  }

  /** Lets parts answer what the game has changed since the last tick. */
  void catchUp() {
    turns.catchUp();
  }

  /** Returns a copy of everything that the world holds. */
  public Checkpoint checkpoint() {
    return checkpoint(new WorldCheckpoint(this));
  }

  /**
   * As {@link #checkpoint()}, but overwrites and returns an earlier one. Unless the world has
   * grown, it allocates only for sets, maps, queues and snapshots.
   *
   * @throws IllegalArgumentException if it is of another world
   */
  public Checkpoint checkpoint(Checkpoint buffer) {
    prepareToKeep("checkpoint()");
    return own(buffer).take();
  }

  /** Returns false if a chart of one of its parts has been reloaded since it was taken. */
  public boolean canRewind(Checkpoint checkpoint) {
    return own(checkpoint).reloadedPart() == null;
  }

  /**
   * Goes to a checkpoint in place, running no action and telling no listener. The parts, members
   * and objects of then are back, as the same objects. The checkpoint stays usable.
   *
   * @throws IllegalArgumentException if it is of another world
   * @throws IllegalStateException unless {@link #canRewind}; nothing has then changed
   */
  public void rewind(Checkpoint checkpoint) {
    prepare("rewind()");
    Part reloaded = own(checkpoint).reloadedPart();
    if (reloaded != null) {
      throw new IllegalStateException("This checkpoint is from before the chart of " + reloaded.name
          + " was reloaded, so the world cannot go back to it");
    }
    own(checkpoint).restore(rewinder);
    interruption = "the world was rewound";
  }

  private WorldCheckpoint own(Checkpoint checkpoint) {
    WorldCheckpoint own = (WorldCheckpoint) checkpoint;
    checkArgument(own.world == this, "This checkpoint is of another world");
    return own;
  }

  /**
   * Returns a hash of the parts, their states and fields, the generator and the ticks. Equal worlds
   * share it on every platform and engine, in whatever order fields are listed, and however their
   * charts spell their timers.
   */
  public long checksum() {
    return checksum(null);
  }

  long checksum(@Nullable ObjLongConsumer<String> pieces) {
    prepareToRead("checksum()");
    return comparer.checksum(pieces);
  }

  /**
   * Says how this world differs from another, in lines such as {@code wolves[17].health: 4 and 5},
   * where 17 is a member's place in its crowd. After 1,000 lines, a last one says that there are
   * more.
   */
  public List<String> differences(GameWorld other) {
    prepareToRead("differences()");
    other.prepareToRead("differences()");
    return comparer.differences(other);
  }

  /**
   * Returns the world as JSON with a format name and version.
   *
   * @throws IllegalStateException as {@link #toData()} does
   * @throws SaveException if it passes a limit of {@link SaveFormat}
   */
  public String toText() {
    return UNCHECKED.toText(toData());
  }

  /**
   * Returns the world as immutable data, for a file or as a part of a larger save.
   *
   * @throws IllegalStateException naming the field, if a load could not bring something back
   */
  public SaveData toData() {
    prepareToKeep("toData()");
    checkLoadable();
    return WorldWriter.write(this);
  }

  /** As {@link #load(SaveData)}, for what {@link #toText()} gave. */
  public List<String> load(String text) {
    return load(UNCHECKED.fromText(text));
  }

  /**
   * Loads a save in place, telling no listener. Parts, their contexts, and the contexts of members
   * that are still there stay valid. A new field or part gets its default, a removed one is
   * dropped, and states are fitted to changed charts as {@code Chart.migrate} does.
   *
   * @return a sentence for each repair; none for a save of the same code
   * @throws SaveException naming the place, if the save is damaged or cannot be fitted; the world
   *     is then unchanged
   */
  public List<String> load(SaveData data) {
    prepareToRead("load()");
    WorldCheckpoint before = new WorldCheckpoint(this).take();
    boolean loaded = false;
    try {
      List<String> repairs = new WorldLoader(this, data).load();
      before.undoEffects();
      channels.forEach(Effects::forget);
      interruption = "a save was loaded";
      loaded = true;
      return repairs;
    } catch (RuntimeException e) {
      throw new SaveException(
          "Cannot load this world: " + (e instanceof SaveException ? e.getMessage() : e), e);
    } finally {
      if (!loaded) {
        before.restore(rewinder);
      }
    }
  }

  @Override
  public Subscription askBeforeEachTick(BooleanSupplier tool) {
    checkState(mayTick == null, "Another tool is stepping this world; close it first");
    mayTick = requireNonNull(tool);
    return () -> mayTick = tool.equals(mayTick) ? null : mayTick;
  }

  /** Returns its single machines and those of its {@link Inspectable} objects, in order. */
  @Override
  public List<MachineView<?, ?>> machines() {
    List<MachineView<?, ?>> machines = new ArrayList<>();
    showEach(part -> part.addMachines(machines));
    return machines;
  }

  /** Shows each part under its name, with its fields as values. */
  @Override
  public void inspect(Inspection inspection) {
    DataWriter writer = DataWriter.forShow(classes);
    showEach(part -> part.inspect(inspection, writer));
  }

  /** A part may pass these calls on to its world, which has passed them on to the part. */
  private void showEach(Consumer<Part> show) {
    if (!inspecting) {
      inspecting = true;
      try {
        classes.unchecked(() -> Arrays.stream(parts.inOrder()).forEach(show));
      } finally {
        inspecting = false;
      }
    }
  }

  void setClockAndChance(long newTicks, long randomState) {
    turns.ticks = newTicks;
    random.setState(randomState);
  }

  /** An answer that is still due is no part of any field, so a copy would lose it. */
  private void prepareToRead(String call) {
    prepare(call);
    catchUp();
  }

  private void prepareToKeep(String call) {
    prepareToRead(call);
    for (Part part : parts.inOrder()) {
      part.checkSettled();
    }
  }

  private void prepare(String call) {
    boolean busy = turns.areRunning();
    for (Part part : parts.inOrder()) {
      busy |= part.isBusy();
    }
    checkState(
        !busy, "%s cannot be called during a tick, or from a guard, action or listener", call);
    if (!begun) {
      checkLoadable();
      setup = parts.inOrder();
      Arrays.stream(setup).filter(part -> !part.late).forEach(part -> part.keepDefaults(classes));
      begun = true;
    }
  }

  private void checkLoadable() {
    WorldCheckpoint before = new WorldCheckpoint(this);
    classes.unchecked(before::take);
    try {
      SaveCheck check = new SaveCheck(classes, fixedClasses);
      Arrays.stream(parts.inOrder()).forEach(check::check);
    } finally {
      // The check calls the game's makers, which may have drawn from the generator or counted.
      // Other snapshots are left alone: restoring menus would undo the choice that is saving.
      before.restore(Rewinder.ofChanges(classes));
    }
  }

  private Set<Object> everythingListed() {
    Listing listing =
        new Listing(classes, f -> Arrays.stream(parts.inOrder()).forEach(part -> part.fields(f)));
    Arrays.stream(parts.inOrder()).forEach(part -> listing.objects.add(part.handle()));
    Arrays.stream(setup).forEach(part -> listing.objects.add(part.handle()));
    listing.objects.add(random);
    return listing.objects;
  }
}

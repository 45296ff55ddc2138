package dev.tickstate.fsm.world;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.internal.Differences;
import dev.tickstate.fsm.save.SaveData;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One named thing in a world. It has fields, which its {@link #fields} lists as items, and if it
 * runs a chart it has states too.
 */
abstract class Part implements Saved {
  final String name;

  /** The name of the {@link PartKind} that made it. */
  @Nullable
  String kind;

  /** Whether it came during play, so that only a save which holds it brings it back. */
  boolean late;

  /** How it was at the start, for whatever a save lacks. */
  @Nullable
  Mark defaults;

  private @Nullable Chart<?, ?, ?> chartSeen;
  private @Nullable FieldHashes fieldHashes;
  private @Nullable String statesLabel;

  /** A part at one moment. It can be used again for any part. */
  static final class Mark {
    final Memory fields;

    @Nullable
    Object states;

    Mark(SavedClasses classes) {
      fields = new Memory(classes);
    }
  }

  Part(String name) {
    this.name = name;
  }

  /** Returns what the game was given for it. */
  abstract Object handle();

  /** Returns the word by which a save tells machines, crowds and objects apart. */
  abstract String type();

  /** Returns the chart that it runs now, if any. */
  @Nullable
  Chart<?, ?, ?> chart() {
    return null;
  }

  /** Starts watching for a reload of its chart, if it is not doing so yet. */
  final void noteChart() {
    if (chartSeen == null) {
      chartSeen = chart();
    }
  }

  /** Returns whether its chart has been reloaded since the last call. */
  final boolean takeReloaded() {
    boolean reloaded = chartSeen != null && chartSeen != chart();
    chartSeen = chart();
    return reloaded;
  }

  abstract void tick(Duration step);

  void catchUp() {}

  void checkSettled() {}

  /** Whether one of its guards, actions or listeners is running. */
  boolean isBusy() {
    return false;
  }

  final void keep(Mark mark) {
    mark.states = markStates(mark.states);
    mark.fields.take(this);
  }

  final void keepDefaults(SavedClasses classes) {
    Mark mark = new Mark(classes);
    keep(mark);
    defaults = mark;
  }

  final void rewind(Mark mark, Rewinder rewinder) {
    rewindStates(mark.states);
    rewinder.rewind(this, mark.fields);
  }

  /** Returns a checkpoint of its states, in the buffer if that is of the right sort. */
  @Nullable
  Object markStates(@Nullable Object buffer) {
    return buffer;
  }

  /** It is false once its chart has been reloaded. */
  boolean canRewind(Mark mark) {
    return true;
  }

  void rewindStates(@Nullable Object states) {}

  long hashStates() {
    return 0;
  }

  final long hash(Hasher hasher, @Nullable ObjLongConsumer<String> pieces) {
    if (fieldHashes == null || statesLabel == null) {
      // Parts of a kind may have any number of names, which a recording should not collect.
      String label = kind == null ? name : kind;
      fieldHashes = new FieldHashes(label);
      statesLabel = label + ".states";
    }
    fieldHashes.clear();
    long fields = hasher.hash(this, fieldHashes);
    long states = hashStates();
    if (pieces != null) {
      fieldHashes.forEach(pieces);
      if (states != 0) {
        pieces.accept(statesLabel, states);
      }
    }
    return fields + states;
  }

  /** Has the check look at the objects that a load would make, even while there are none. */
  void listBlank(SaveCheck check) {}

  abstract void write(Map<String, Object> saved, DataWriter writer);

  /** Reads the fields, and returns what will set the states once every part has its fields. */
  abstract Runnable read(SaveData saved, WorldLoader loader);

  /** The other part is of the same type. */
  abstract void compare(Part other, DataWriter writer, Differences differences);

  abstract void inspect(Inspection inspection, DataWriter writer);

  void addMachines(List<MachineView<?, ?>> machines) {}
}

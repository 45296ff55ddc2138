package dev.tickstate.fsm.world;

import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.internal.Differences;
import dev.tickstate.fsm.save.SaveData;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A part with one object's fields. A machine without a context has no object. */
class ObjectPart extends Part {
  private static final Adapter<Saved> IN_PLACE =
      Adapter.ofField((f, name, value) -> f.of(name, value));

  private final @Nullable Saved object;

  ObjectPart(String name, @Nullable Saved object) {
    super(name);
    this.object = object;
  }

  @Override
  Object handle() {
    return object == null ? this : object;
  }

  @Override
  String type() {
    return "object";
  }

  @Override
  void tick(Duration step) {
    if (object instanceof Timed timed) {
      timed.tick(step);
    }
  }

  @Override
  void catchUp() {
    if (object instanceof Timed timed) {
      timed.catchUp();
    }
  }

  @Override
  void checkSettled() {
    if (object instanceof Timed timed) {
      timed.checkSettled();
    }
  }

  @Override
  public final void fields(Fields f) {
    if (object != null) {
      f.of(Fields.ITEM, object);
    }
  }

  private Object values(DataWriter writer) {
    return object == null ? Map.of() : writer.write(object, IN_PLACE);
  }

  @Override
  void write(Map<String, Object> saved, DataWriter writer) {
    saved.put("fields", values(writer));
  }

  @Override
  Runnable read(SaveData saved, WorldLoader loader) {
    // One object may be the context of several machines.
    if (object != null && loader.objectsRead.add(object)) {
      Object stored = saved.getData("fields").toMap();
      DataReader reader = loader.reader;
      reader.read(name, -1, stored, object, IN_PLACE);
      if (reader.keptSomething() && defaults != null) {
        reader.forgetLastRead();
        loader.rewinder.rewind(this, defaults.fields);
        reader.read(name, -1, stored, object, IN_PLACE);
      }
      reader.repairsOfLastRead().forEach(loader::note);
    }
    return () -> {};
  }

  @Override
  void compare(Part other, DataWriter writer, Differences differences) {
    differences.compare(name, values(writer), ((ObjectPart) other).values(writer));
  }

  @Override
  void inspect(Inspection inspection, DataWriter writer) {
    if (object == null) {
      return;
    }
    // A snapshot's stored form says less than what its owner shows for itself.
    if (!(object instanceof Inspectable && new Listing(writer.classes, this).hasSnapshot)) {
      Display.show(name, values(writer), inspection);
    }
    if (object instanceof Inspectable inspectable) {
      inspectable.inspect(inspection);
    }
  }

  @Override
  void addMachines(List<MachineView<?, ?>> machines) {
    if (object instanceof Inspectable inspectable) {
      machines.addAll(inspectable.machines());
    }
  }
}

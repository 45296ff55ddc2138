package dev.tickstate.debugger;

import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjLongConsumer;

/** A game's machines, and what it shows beside them, at one moment. */
final class Shown {
  private static final int MAX_VALUES = 2_000;

  final List<Frame.Value> values = new ArrayList<>();
  final List<Crowd<?, ?, ?>> crowds = new ArrayList<>();
  final Map<Object, String> names = new HashMap<>();
  private final Map<Crowd<?, ?, ?>, ObjLongConsumer<Inspection>> members = new HashMap<>();
  List<MachineView<?, ?>> machines = List.of();
  boolean recorded;

  Shown(Inspectable game) {
    try {
      game.inspect(new Level(0));
    } catch (RuntimeException | AssertionError e) {
      // A mistake in what is only shown should not end the game. It may have hidden a recording.
      values.add(new Frame.Value(0, "false", "inspect() failed", Caption.shorten(e.toString())));
      recorded = true;
    }
    try {
      machines = game.machines();
    } catch (RuntimeException | AssertionError e) {
      values.add(new Frame.Value(0, "false", "machines() failed", Caption.shorten(e.toString())));
    }
  }

  /** Puts the fields of a crowd's member before all other values, if the game shows any. */
  void addMember(Crowd<?, ?, ?> crowd, long id, String name) {
    ObjLongConsumer<Inspection> fields = members.get(crowd);
    if (fields != null) {
      List<Frame.Value> others = List.copyOf(values);
      values.clear();
      try {
        fields.accept(new Level(0).group(name), id);
      } catch (RuntimeException | AssertionError e) {
        values.add(new Frame.Value(1, "false", "inspect() failed", Caption.shorten(e.toString())));
      }
      values.addAll(others);
    }
  }

  private final class Level implements Inspection {
    private final int depth;

    Level(int depth) {
      this.depth = depth;
    }

    @Override
    public void value(String name, Object value) {
      add("value", name, String.valueOf(value));
    }

    @Override
    public Inspection group(String name) {
      return add("group", name, "");
    }

    @Override
    public Inspection condition(String name, boolean holds) {
      return add(Boolean.toString(holds), name, "");
    }

    @Override
    public void name(MachineView<?, ?> machine, String name) {
      names.put(machine, Caption.shorten(name));
    }

    @Override
    public void crowd(String name, Crowd<?, ?, ?> crowd) {
      crowds.add(crowd);
      names.put(crowd, Caption.shorten(name));
    }

    @Override
    public void crowd(String name, Crowd<?, ?, ?> crowd, ObjLongConsumer<Inspection> member) {
      crowd(name, crowd);
      members.put(crowd, member);
    }

    @Override
    public void markRecorded() {
      recorded = true;
    }

    private Inspection add(String kind, String name, String text) {
      if (values.size() < MAX_VALUES) {
        values.add(new Frame.Value(depth, kind, Caption.shorten(name), Caption.shorten(text)));
      } else if (values.size() == MAX_VALUES) {
        values.add(new Frame.Value(0, "group", "Only " + MAX_VALUES + " values are shown", ""));
      }
      return new Level(depth + 1);
    }
  }
}

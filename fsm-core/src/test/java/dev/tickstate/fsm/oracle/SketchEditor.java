package dev.tickstate.fsm.oracle;

import dev.tickstate.fsm.oracle.Sketch.Arrow;
import dev.tickstate.fsm.oracle.Sketch.Box;
import dev.tickstate.fsm.oracle.Sketch.Sort;
import dev.tickstate.fsm.oracle.Sketch.Style;
import dev.tickstate.fsm.oracle.Sketch.Wait;
import dev.tickstate.fsm.sim.SeededRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** Changes a sketch as a designer would between two releases of a game. */
record SketchEditor(Sketch sketch, SeededRandom random) {
  static final int LONGEST_DELAY = 9;

  /** Makes one edit at a state. The result may be a chart that is refused. */
  void edit(Box box) {
    List<Consumer<Box>> edits = List.of(
        this::addSibling,
        this::addChildren,
        this::remove,
        this::wrap,
        this::unwrap,
        this::addTimer,
        this::addTimedRow,
        this::addTimedRow,
        this::removeTimedRow,
        this::retune,
        this::reorderRows,
        any -> Collections.rotate(box.siblings, 1),
        any -> addRow(box, otherThan(box), Wait.NONE));
    random.pick(edits).accept(box);
  }

  private Box add(Box parent, List<Box> siblings) {
    Box box = new Box("new" + random.nextInt(1 << 30), parent, siblings, Sort.PLAIN);
    siblings.add(random.nextInt(siblings.size() + 1), box);
    sketch.boxes().add(box);
    return box;
  }

  private void addSibling(Box box) {
    addRow(add(box.parent, box.siblings), box, Wait.ONCE);
  }

  private void addChildren(Box box) {
    List<Box> area = new ArrayList<>();
    box.children.add(area);
    addRow(add(box, area), add(box, area), Wait.ONCE);
  }

  private void remove(Box box) {
    box.siblings.remove(box);
    sketch.boxes().removeIf(box::holds);
    dropRowsOfLostStates();
  }

  private void dropRowsOfLostStates() {
    List<Box> boxes = sketch.boxes();
    sketch
        .arrows()
        .removeIf(arrow -> !boxes.containsAll(arrow.from())
            || !boxes.containsAll(arrow.to())
            || (arrow.whileIn() != null && !boxes.contains(arrow.whileIn())));
  }

  private void wrap(Box box) {
    Box parent = add(box.parent, box.siblings);
    parent.children.add(new ArrayList<>());
    box.siblings.remove(box);
    move(box, parent, parent.children.get(0));
    addSibling(box);
  }

  private void unwrap(Box box) {
    if (box.children.size() == 1) {
      box.children.get(0).forEach(child -> move(child, box.parent, box.siblings));
      box.siblings.remove(box);
      sketch.boxes().remove(box);
      dropRowsOfLostStates();
    }
  }

  private static void move(Box box, Box parent, List<Box> siblings) {
    box.parent = parent;
    box.siblings = siblings;
    siblings.add(box);
  }

  private Box otherThan(Box box) {
    return random.pick(box.siblings.stream().filter(Box::isReal).toList());
  }

  private void addTimer(Box box) {
    box.timerEvent = "wake";
    box.timerTicks = random.between(1, LONGEST_DELAY);
    box.timerRepeats = false;
    sketch.arrows().add(row(box, otherThan(box), "wake", Wait.NONE));
  }

  void addTimedRow(Box box) {
    addRow(box, random.chance(2, 3) ? null : otherThan(box), Wait.ONCE);
  }

  private void addRow(Box from, Box to, Wait waits) {
    sketch.arrows().add(0, row(from, to, null, waits));
  }

  private Arrow row(Box from, Box to, String event, Wait waits) {
    return new Arrow(
        "row" + random.nextInt(1 << 30),
        to == null ? Style.INTERNAL : Style.EXTERNAL,
        List.of(from),
        to == null ? List.of() : List.of(to),
        event,
        -1,
        null,
        waits,
        random.between(1, LONGEST_DELAY),
        null);
  }

  static List<Arrow> timedRows(Sketch sketch, Box box) {
    return sketch.arrows().stream()
        .filter(arrow -> arrow.isTimed() && arrow.from().get(0) == box)
        .toList();
  }

  private void removeTimedRow(Box box) {
    timedRows(sketch, box).stream().findFirst().ifPresent(sketch.arrows()::remove);
  }

  private void retune(Box box) {
    timedRows(sketch, box).stream()
        .findFirst()
        .ifPresent(old -> sketch
            .arrows()
            .set(
                sketch.arrows().indexOf(old),
                new Arrow(
                    old.name(),
                    old.style(),
                    old.from(),
                    old.to(),
                    null,
                    random.chance(1, 2) ? -1 : old.guard(),
                    old.sends(),
                    old.waits(),
                    random.between(1, LONGEST_DELAY),
                    old.whileIn())));
  }

  private void reorderRows(Box box) {
    List<Arrow> rows = new ArrayList<>(timedRows(sketch, box));
    sketch.arrows().removeAll(rows);
    Collections.reverse(rows);
    sketch.arrows().addAll(rows);
  }
}

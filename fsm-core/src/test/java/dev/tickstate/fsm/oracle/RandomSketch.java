package dev.tickstate.fsm.oracle;

import dev.tickstate.fsm.oracle.Sketch.Arrow;
import dev.tickstate.fsm.oracle.Sketch.Box;
import dev.tickstate.fsm.oracle.Sketch.Sort;
import dev.tickstate.fsm.oracle.Sketch.Style;
import dev.tickstate.fsm.oracle.Sketch.Wait;
import dev.tickstate.fsm.sim.SeededRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Draws charts up to five levels deep, with every feature that a chart may have. */
final class RandomSketch {
  static final List<String> EVENTS = List.of("a", "b", "c", "d");
  private static final List<Sort> EXTRAS = List.of(
      Sort.FINAL, Sort.CHOICE, Sort.JUNCTION, Sort.ENTRY, Sort.EXIT, Sort.SHALLOW, Sort.DEEP);

  private final SeededRandom random;
  private final List<Box> boxes = new ArrayList<>();
  private final List<Arrow> arrows = new ArrayList<>();
  private final int silence;
  private final String prefix;

  private RandomSketch(SeededRandom random, String prefix) {
    this.prefix = prefix;
    this.random = random;
    this.silence = random.nextInt(4);
  }

  static Sketch draw(SeededRandom random) {
    return draw(random, "");
  }

  /** Draws a sketch whose names all start with a prefix. */
  static Sketch draw(SeededRandom random, String prefix) {
    RandomSketch drawing = new RandomSketch(random, prefix);
    Box root = new Box("root", null, null, Sort.PLAIN);
    for (int region = random.chance(1, 6) ? 2 : 1; region > 0; region--) {
      drawing.addChildren(root, 1, false);
    }
    List.copyOf(drawing.boxes).stream()
        .filter(box -> box.children.size() > 1)
        .forEach(drawing::addForkAndJoin);
    drawing.boxes.forEach(drawing::addArrows);
    return new Sketch(root, drawing.boxes, drawing.arrows);
  }

  private Box add(Box parent, List<Box> siblings, Sort sort) {
    Box box = new Box(
        prefix + sort.name().toLowerCase(Locale.ROOT) + boxes.size(), parent, siblings, sort);
    siblings.add(box);
    boxes.add(box);
    return box;
  }

  private void addChildren(Box parent, int level, boolean flat) {
    List<Box> siblings = new ArrayList<>();
    parent.children.add(siblings);
    if (random.chance(1, 8)) {
      add(parent, siblings, Sort.CHOICE);
    }
    for (int i = random.between(2, 3); i > 0; i--) {
      Box box = add(parent, siblings, Sort.PLAIN);
      box.silent = random.chance(silence, 3);
      if (random.chance(1, 4)) {
        box.timerEvent = random.pick(EVENTS);
        box.timerTicks = random.between(1, 5);
        box.timerRepeats = random.chance(1, 4);
      }
      box.defers = random.chance(1, 6) ? random.pick(EVENTS) : null;
      box.hasDoAction = !box.silent && random.chance(1, 6);
      box.ticks = random.chance(1, 6);
      box.sendsOnTick = box.ticks && random.chance(1, 4) ? random.pick(EVENTS) : null;
      box.sendsOnEntry = !box.silent && random.chance(1, 10) ? random.pick(EVENTS) : null;
      if (!flat && level < 5 && boxes.size() < 30 && random.chance(2, 5)) {
        int regions = random.chance(1, 3) ? random.between(2, 3) : 1;
        // Spring holds flat regions itself and runs the others as machines, so both must come up.
        boolean flatRegions = regions > 1 && random.chance(1, 3);
        for (int region = 0; region < regions; region++) {
          addChildren(box, level + 1, flatRegions);
        }
      }
    }
    for (int i = random.nextInt(3); i > 0; i--) {
      Sort sort = random.pick(EXTRAS);
      if (sort != Sort.FINAL || level > 1 || random.chance(1, 4)) {
        add(parent, siblings, sort);
      }
    }
  }

  private void addForkAndJoin(Box parent) {
    if (random.chance(1, 6)) {
      parent.forkTargets = oneOfEachRegion(parent);
    }
    if (random.chance(2, 3)) {
      arrow(
          Style.PSEUDO,
          List.of(add(parent.parent, parent.siblings, Sort.FORK)),
          oneOfEachRegion(parent),
          null,
          false);
    }
    if (random.chance(2, 3)) {
      arrow(
          Style.JOINING,
          oneOfEachRegion(parent),
          List.of(add(parent.parent, parent.siblings, Sort.JOIN)),
          null,
          false);
    }
  }

  private List<Box> oneOfEachRegion(Box parent) {
    return parent.children.stream()
        .limit(random.between(2, 3))
        .map(this::plainAmong)
        .map(box -> random.chance(1, 2) ? box : plainWithin(box))
        .toList();
  }

  private Box plainWithin(Box outer) {
    return plainAmong(boxes.stream().filter(box -> box.isWithin(outer)).toList());
  }

  private Box plainAmong(List<Box> some) {
    return random.pick(some.stream().filter(box -> box.sort == Sort.PLAIN).toList());
  }

  private void addArrows(Box box) {
    switch (box.sort) {
      case PLAIN -> {
        for (int i = random.between(1, 4); i > 0; i--) {
          addOrdinaryArrow(box);
        }
      }
      case CHOICE, JUNCTION, JOIN -> {
        for (int i = random.nextInt(3); i >= 0; i--) {
          Box target = box == box.siblings.get(0) ? plainAmong(box.siblings) : targetFor(box);
          arrow(
              box.sort == Sort.JOIN ? Style.EXTERNAL : Style.PSEUDO,
              List.of(box),
              List.of(target),
              null,
              i > 0);
        }
      }
      case ENTRY ->
        arrow(Style.PSEUDO, List.of(box), List.of(plainAmong(box.siblings)), null, false);
      case EXIT -> arrow(Style.PSEUDO, List.of(box), List.of(targetFor(box)), null, false);
      case SHALLOW, DEEP -> {
        if (random.chance(1, 2)) {
          arrow(Style.PSEUDO, List.of(box), List.of(plainAmong(box.siblings)), null, false);
        }
      }
      default -> {}
    }
  }

  private void addOrdinaryArrow(Box box) {
    int roll = random.nextInt(10);
    boolean timed = random.chance(1, 6);
    String event = timed || (roll > 0 && random.chance(1, 6)) ? null : random.pick(EVENTS);
    boolean guarded = (event == null && !timed) || random.chance(1, 2);
    if (roll == 0) {
      arrow(Style.INTERNAL, List.of(box), List.of(), event, guarded);
    } else if (roll < 4) {
      Box kin = random.pick(boxes.stream()
          .filter(other -> other.isWithin(box) || box.isWithin(other))
          .toList());
      boolean local = roll < 3 && (kin != box || box.children.size() < 2);
      arrow(local ? Style.LOCAL : Style.EXTERNAL, List.of(box), List.of(kin), event, guarded);
    } else {
      arrow(Style.EXTERNAL, List.of(box), List.of(targetFor(box)), event, guarded);
    }
    Wait untimed = event == null && random.chance(1, 2) ? Wait.POLL : Wait.NONE;
    Arrow plain = arrows.remove(arrows.size() - 1);
    arrows.add(new Arrow(
        plain.name(),
        plain.style(),
        plain.from(),
        plain.to(),
        event,
        plain.guard(),
        plain.sends(),
        timed ? random.pick(List.of(Wait.ONCE, Wait.REPEATEDLY)) : untimed,
        random.between(1, 4),
        random.chance(1, 6) ? companionOf(box) : null));
  }

  /** Returns a state that can be active with the box: of another region, or inside it. */
  private Box companionOf(Box box) {
    List<List<Box>> beside =
        box.parent.children.stream().filter(area -> area != box.siblings).toList();
    return plainWithin(beside.isEmpty() ? box : plainAmong(random.pick(beside)));
  }

  private Box targetFor(Box source) {
    List<Box> near = random.chance(1, 2) ? source.siblings : boxes;
    return random.pick(near.stream()
        .filter(box -> box.topRegion() == source.topRegion())
        .filter(box -> box.isReal() || box != source)
        .toList());
  }

  private void arrow(Style style, List<Box> from, List<Box> to, String event, boolean guarded) {
    String sends = random.chance(1, 10) ? random.pick(EVENTS) : null;
    arrows.add(new Arrow(
        prefix + "t" + arrows.size(),
        style,
        from,
        to,
        event,
        guarded ? random.nextInt(64) : -1,
        sends,
        Wait.NONE,
        0,
        null));
  }
}

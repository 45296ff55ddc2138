package dev.tickstate.fsm.oracle;

import dev.tickstate.fsm.oracle.Sketch.Arrow;
import dev.tickstate.fsm.oracle.Sketch.Box;
import dev.tickstate.fsm.oracle.Sketch.Sort;
import dev.tickstate.fsm.oracle.Sketch.Style;
import dev.tickstate.fsm.oracle.Sketch.Wait;
import dev.tickstate.fsm.oracle.Sketch.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The documented semantics, interpreted directly from a sketch. It shares no code with the engines.
 */
final class Reference {
  /** The sketch loops for ever, which has tests of its own. */
  static final class Endless extends RuntimeException {}

  private enum Outcome {
    IGNORED,
    DEFERRED,
    FIRED
  }

  final World world = new World();
  private final Sketch sketch;
  private final Map<List<Box>, Box> active = new IdentityHashMap<>();
  private final Map<List<Box>, Box> history = new IdentityHashMap<>();
  /** By the box or the arrow that owns each. */
  private final Map<Object, Integer> countdowns = new IdentityHashMap<>();

  private final List<String> deferred = new ArrayList<>();
  /** The ticks left on each offer, oldest first. */
  private final Map<String, Integer> offers = new LinkedHashMap<>();

  private final Deque<String> queue = new ArrayDeque<>();
  private final Set<Box> left = new HashSet<>();
  private int steps;

  Reference(Sketch sketch) {
    this.sketch = sketch;
  }

  void start() {
    sketch.root().children.forEach(area -> enter(area, List.of()));
    settle();
    drain();
  }

  boolean send(String event) {
    boolean fired = process(event);
    drain();
    return fired;
  }

  boolean offer(String event, int ticks) {
    offers.remove(event);
    boolean fired = attempt(event) == Outcome.FIRED;
    if (fired) {
      settle();
    } else if (uses(event)) {
      offers.put(event, ticks);
    }
    drain();
    return fired;
  }

  private boolean uses(String event) {
    return sketch.arrows().stream().anyMatch(arrow -> event.equals(arrow.event()))
        || sketch.boxes().stream()
            .anyMatch(box -> event.equals(box.timerEvent) || event.equals(box.defers));
  }

  void tick() {
    countdowns.replaceAll((owner, ticks) -> ticks - 1);
    outerFirst(sketch.root())
        .filter(box -> box.ticks)
        .forEach(box -> note("~" + box.name, box.sendsOnTick));
    drain();
    while (fireOneTimer()) {
      drain();
    }
    if (takeEventless(arrow -> arrow.waits() == Wait.POLL)) {
      settle();
    }
    drain();
    if (takeOffer()) {
      settle();
    }
    drain();
    offers.replaceAll((event, ticks) -> ticks - 1);
    offers.values().removeIf(ticks -> ticks == 0);
  }

  private boolean fireOneTimer() {
    for (Box box : innerFirst(sketch.root()).toList()) {
      if (expires(box, box.timerRepeats ? box.timerTicks : 0)) {
        process(box.timerEvent);
        return true;
      }
      for (Arrow arrow : timedArrows(box)) {
        if (expires(arrow, arrow.waits() == Wait.REPEATEDLY ? arrow.ticks() : 0)) {
          if (takeFirst(box, any -> any == arrow)) {
            settle();
          }
          return true;
        }
      }
    }
    return false;
  }

  private boolean expires(Object owner, int again) {
    boolean due = countdowns.getOrDefault(owner, 1) == 0;
    if (due) {
      countdowns.compute(owner, (key, old) -> again == 0 ? null : again);
    }
    return due;
  }

  private List<Arrow> timedArrows(Box box) {
    return sketch.arrows().stream()
        .filter(arrow -> arrow.isTimed() && arrow.from().get(0) == box)
        .toList();
  }

  void stop() {
    sketch.root().children.forEach(this::exit);
  }

  List<String> deferred() {
    return deferred;
  }

  List<String> offered() {
    return List.copyOf(offers.keySet());
  }

  private Stream<Box> outerFirst(Box box) {
    return Stream.concat(
        Stream.of(box), box.children.stream().map(active::get).flatMap(this::outerFirst));
  }

  Set<String> activeNames() {
    return active.values().stream().map(box -> box.name).collect(Collectors.toSet());
  }

  private Stream<Box> innerFirst(Box box) {
    return Stream.concat(
        box.children.stream().map(active::get).flatMap(this::innerFirst), Stream.of(box));
  }

  private void drain() {
    while (!queue.isEmpty()) {
      process(queue.remove());
    }
    steps = 0;
  }

  private boolean process(String event) {
    Outcome outcome = attempt(event);
    if (outcome == Outcome.FIRED) {
      settle();
    } else if (outcome == Outcome.DEFERRED) {
      deferred.add(event);
    }
    return outcome == Outcome.FIRED;
  }

  private Outcome attempt(String event) {
    left.clear();
    return present(sketch.root(), event);
  }

  private Outcome present(Box box, String event) {
    Outcome outcome = Outcome.IGNORED;
    for (List<Box> area : box.children) {
      Outcome inner = left.contains(box) ? Outcome.IGNORED : present(active.get(area), event);
      if (inner == Outcome.FIRED) {
        leavePseudostates();
      }
      outcome = Collections.max(List.of(outcome, inner));
    }
    if (outcome != Outcome.IGNORED) {
      return outcome;
    }
    if (takeFirst(box, arrow -> event.equals(arrow.event()))) {
      return Outcome.FIRED;
    }
    return event.equals(box.defers) ? Outcome.DEFERRED : Outcome.IGNORED;
  }

  private void settle() {
    do {
      leavePseudostates();
    } while (takeEventless(Reference::isEventless) || takeDeferred() || takeOffer());
  }

  private static boolean isEventless(Arrow arrow) {
    return arrow.event() == null && !arrow.isTimed();
  }

  private boolean takeEventless(Predicate<Arrow> wanted) {
    return innerFirst(sketch.root()).toList().stream().anyMatch(box -> takeFirst(box, wanted));
  }

  private boolean takeDeferred() {
    for (Iterator<String> waiting = deferred.iterator(); waiting.hasNext(); ) {
      Outcome outcome = attempt(waiting.next());
      if (outcome != Outcome.DEFERRED) {
        waiting.remove();
      }
      if (outcome == Outcome.FIRED) {
        return true;
      }
    }
    return false;
  }

  private boolean takeOffer() {
    for (String event : offered()) {
      if (attempt(event) == Outcome.FIRED) {
        offers.remove(event);
        return true;
      }
    }
    return false;
  }

  private void leavePseudostates() {
    while (true) {
      Box box =
          innerFirst(sketch.root()).filter(any -> !any.isReal()).findFirst().orElse(null);
      if (box == null) {
        return;
      }
      boolean remembers =
          (box.sort == Sort.SHALLOW || box.sort == Sort.DEEP) && history.containsKey(box.siblings);
      if (remembers || !takeFirst(box, Reference::isEventless)) {
        exit(box.siblings);
        resume(box.siblings, box.sort == Sort.DEEP);
      }
    }
  }

  private void resume(List<Box> area, boolean deep) {
    Box last = history.get(area);
    if (last == null || !deep) {
      enterChild(area, last);
    } else {
      activate(last);
      last.children.forEach(inner -> resume(inner, true));
    }
  }

  /** A parent that is a fork decides what its regions enter when nothing else does. */
  private void enterChild(List<Box> area, Box remembered) {
    if (remembered == null) {
      enter(area, area.get(0).parent.forkTargets);
    } else {
      enter(area, List.of(remembered));
    }
  }

  private boolean takeFirst(Box box, Predicate<Arrow> wanted) {
    boolean held = false;
    for (Arrow arrow : sketch.arrows()) {
      Box source = arrow.from().get(0);
      while (!arrow.from().stream().allMatch(source::holds)) {
        source = source.parent;
      }
      if (source == box
          && wanted.test(arrow)
          && !(held && arrow.waits() == Wait.POLL)
          && isReady(arrow, box)
          && (arrow.whileIn() == null || active.containsValue(arrow.whileIn()))
          && (arrow.guard() < 0 || world.allows(arrow))) {
        Box target = arrow.to().isEmpty() ? box : arrow.to().get(0);
        if (arrow.waits() == Wait.POLL
            && arrow.style() == Style.LOCAL
            && target != box
            && target.isWithin(box)
            && active.containsValue(target)) {
          held = true;
        } else {
          take(arrow, box);
          return true;
        }
      }
    }
    return false;
  }

  private boolean isReady(Arrow arrow, Box source) {
    if (arrow.style() == Style.JOINING) {
      return active.values().containsAll(arrow.from());
    }
    return arrow.event() != null || arrow.waits() != Wait.NONE || isDone(source);
  }

  private boolean isDone(Box box) {
    if (box.children.stream().flatMap(List::stream).anyMatch(child -> child.sort == Sort.FINAL)) {
      return box.children.stream()
          .allMatch(area -> active.get(area).sort == Sort.FINAL
              || area.stream().noneMatch(child -> child.sort == Sort.FINAL));
    }
    return box.children.stream()
        .filter(area -> area.stream().anyMatch(Reference::holdsFinal))
        .allMatch(area -> holdsFinal(active.get(area)) && isDone(active.get(area)));
  }

  private static boolean holdsFinal(Box box) {
    return box.children.stream()
        .flatMap(List::stream)
        .anyMatch(child -> child.sort == Sort.FINAL || holdsFinal(child));
  }

  private void take(Arrow arrow, Box source) {
    if (++steps > 200) {
      throw new Endless();
    }
    boolean branch = source.sort == Sort.CHOICE || source.sort == Sort.JUNCTION;
    if (branch || (arrow.style() != Style.PSEUDO && arrow.style() != Style.JOINING)) {
      world.fuel--;
      note(arrow.name(), arrow.sends());
    }
    List<Box> area = arrow.to().isEmpty() ? null : changedArea(arrow, source);
    if (area != null) {
      exit(area);
      enter(area, arrow.to());
    }
  }

  private static List<Box> changedArea(Arrow arrow, Box source) {
    Box target = arrow.to().get(0);
    if (arrow.style() == Style.LOCAL) {
      Box outer = source.isWithin(target) ? target : source;
      Box inner = outer == source ? target : source;
      return outer.children.stream()
          .filter(area -> inner == outer || holds(area, inner))
          .findFirst()
          .orElse(null);
    }
    Box box = source;
    while (!holds(box.siblings, target)) {
      box = box.parent;
    }
    return box.siblings;
  }

  private static boolean holds(List<Box> area, Box box) {
    return area.stream().anyMatch(box::isWithin);
  }

  private void exit(List<Box> area) {
    Box box = active.get(area);
    box.children.forEach(this::exit);
    if (box.isReal()) {
      note(box.silent ? null : "-" + box.name, null);
      history.compute(area, (key, old) -> box.sort == Sort.FINAL ? null : box);
    }
    active.remove(area);
    countdowns.remove(box);
    timedArrows(box).forEach(countdowns::remove);
    left.add(box);
  }

  private void enter(List<Box> area, List<Box> targets) {
    Box box = area.stream()
        .filter(any -> targets.stream().anyMatch(target -> target.isWithin(any)))
        .findFirst()
        .orElse(null);
    if (box == null) {
      box = area.get(0);
      note(box.silent ? null : "*" + box.name, null);
    }
    activate(box);
    Box entered = box;
    boolean deeper =
        targets.stream().anyMatch(target -> target != entered && entered.holds(target));
    box.children.forEach(inner -> enter(inner, deeper ? targets : entered.forkTargets));
  }

  private void activate(Box box) {
    active.put(box.siblings, box);
    if (box.isReal() && !box.silent) {
      note("+" + box.name, box.sendsOnEntry);
    }
    note(box.hasDoAction ? "!" + box.name : null, null);
    if (box.timerEvent != null) {
      countdowns.put(box, box.timerTicks);
    }
    timedArrows(box).forEach(arrow -> countdowns.put(arrow, arrow.ticks()));
  }

  private void note(String text, String sends) {
    if (text != null) {
      world.trace.add(text);
    }
    if (sends != null && world.burn()) {
      queue.add(sends);
    }
  }
}

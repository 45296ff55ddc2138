package dev.tickstate.debugger;

import static java.util.Objects.requireNonNull;

import dev.tickstate.debugger.Box.Shape;
import dev.tickstate.fsm.StateKind;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Decides which boxes and arrows show a chart, or a part of it, with some states folded. */
final class Drawing {
  final Outline outline;
  final Box page = Box.unnamed(Shape.REGION);

  private final int root;
  private final Set<Integer> folded;
  private final Map<Integer, Box> boxes = new HashMap<>();
  private final Map<List<Box>, Arrow> arrows = new LinkedHashMap<>();

  /** Draws {@code root} and what lies inside it; {@link Outline#NONE} gives the whole chart. */
  Drawing(Outline outline, int root, Set<Integer> folded) {
    this.outline = outline;
    this.root = root;
    this.folded = folded;
    if (root == Outline.NONE) {
      addRegions(page, outline.regions());
    } else {
      addState(page, root);
    }
    for (int i = 0; i < outline.transitions().size(); i++) {
      addTransition(i);
    }
  }

  Collection<Arrow> arrows() {
    return arrows.values();
  }

  private void addRegions(Box owner, List<List<Integer>> regions) {
    for (List<Integer> members : regions) {
      Box region = regions.size() == 1 ? owner : Box.unnamed(Shape.REGION);
      if (regions.size() > 1) {
        owner.children.add(region);
      }
      for (int member : members) {
        Box box = addState(region, member);
        if (outline.states().get(member).initial()) {
          Box dot = Box.unnamed(Shape.DOT);
          region.children.add(0, dot);
          arrow(dot, box);
        }
      }
    }
  }

  private Box addState(Box parent, int index) {
    Outline.State state = outline.states().get(index);
    String name = index == root ? state.name() : state.label();
    Box box = new Box(shapeOf(index), index, Caption.shorten(symbolOf(state.kind()) + name));
    parent.children.add(box);
    boxes.put(index, box);
    if (box.shape == Shape.FOLDED && !state.fragment().isEmpty()) {
      box.details.add("fragment " + state.fragment());
    }
    state.notes().forEach(box.details::add);
    if (box.shape == Shape.COMPOSITE) {
      addRegions(box, state.regions());
    }
    return box;
  }

  private Shape shapeOf(int index) {
    Outline.State state = outline.states().get(index);
    if (!state.regions().isEmpty()) {
      return isFolded(index) ? Shape.FOLDED : Shape.COMPOSITE;
    }
    return switch (state.kind()) {
      case STATE -> Shape.STATE;
      case FINAL -> Shape.FINAL;
      default -> Shape.PSEUDOSTATE;
    };
  }

  private static String symbolOf(StateKind kind) {
    return switch (kind) {
      case STATE, FINAL -> "";
      case CHOICE -> "◇ ";
      case FORK, JOIN -> "▬ ";
      case ENTRY_POINT -> "○ ";
      case EXIT_POINT -> "⊗ ";
      case SHALLOW_HISTORY -> "(H) ";
      case DEEP_HISTORY -> "(H*) ";
    };
  }

  private boolean isFolded(int state) {
    return folded.contains(state) && !outline.covers(state, root);
  }

  /** Returns the outermost folded state around a state, or else the state itself. */
  private int shownAs(int state) {
    int parent = outline.states().get(state).parent();
    if (parent == Outline.NONE) {
      return state;
    }
    int outer = shownAs(parent);
    return isFolded(outer) ? outer : state;
  }

  private void addTransition(int index) {
    Outline.Transition transition = outline.transitions().get(index);
    for (int source : transition.sources()) {
      int from = shownAs(source);
      if (transition.targets().isEmpty() && from == source && outline.covers(root, from)) {
        boxOf(from).details.add("• " + transition.label()).add(index);
      }
      for (int target : transition.targets()) {
        addWay(index, source, target);
      }
    }
  }

  private void addWay(int index, int source, int target) {
    int from = shownAs(source);
    int to = shownAs(target);
    if (!outline.covers(root, from) && !outline.covers(root, to)) {
      return;
    }
    Outline.State state = outline.states().get(source);
    // A folded box hides its exit points, so their names go on the arrows that leave them.
    boolean byPoint = state.kind() == StateKind.EXIT_POINT && state.parent() == from;
    String point = byPoint ? state.label() + " " : "";
    String label = (point + outline.transitions().get(index).label()).strip();
    if (from != to) {
      arrow(boxOf(from), boxOf(to)).caption.add(label).add(index);
    } else if (from == source || byPoint) {
      // Several loops round one box are harder to read than a list inside it.
      boxOf(from).details.add("↻ " + label).add(index);
    }
  }

  private Box boxOf(int state) {
    if (!boxes.containsKey(state)) {
      String name = Caption.shorten(outline.states().get(state).name());
      boxes.put(state, new Box(Shape.OUTSIDE, state, name));
      page.children.add(boxes.get(state));
    }
    return requireNonNull(boxes.get(state));
  }

  private Arrow arrow(Box from, Box to) {
    return arrows.computeIfAbsent(List.of(from, to), any -> new Arrow(from, to));
  }
}

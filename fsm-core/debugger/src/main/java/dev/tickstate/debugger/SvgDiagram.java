package dev.tickstate.debugger;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableSet.toImmutableSet;

import dev.tickstate.fsm.Chart;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * An immutable picture of a chart as SVG, laid out as the debugger's page shows it. Names stay text
 * whatever characters they hold, and equal charts give equal text.
 *
 * @param <S> the type of states
 * @since 0.2.0
 */
public final class SvgDiagram<S> {
  private final List<S> states;
  private final Outline outline;
  private final int root;
  private final Set<Integer> folded;

  private SvgDiagram(List<S> states, Outline outline, int root, Set<Integer> folded) {
    this.states = states;
    this.outline = outline;
    this.root = root;
    this.folded = folded;
  }

  /** Returns the diagram of the whole chart. */
  public static <S> SvgDiagram<S> of(Chart<S, ?, ?> chart) {
    return new SvgDiagram<>(
        chart.states(), new ChartIndex<>(chart.definition()).outline, Outline.NONE, Set.of());
  }

  /**
   * Returns a diagram of one state and its descendants. Other states appear only as the ends of its
   * transitions.
   *
   * @throws IllegalArgumentException if the chart has no such state
   */
  public SvgDiagram<S> subtree(S state) {
    checkArgument(states.contains(state), "Chart %s has no state %s", outline.name(), state);
    return new SvgDiagram<>(states, outline, states.indexOf(state), folded);
  }

  /** Returns a diagram in which each mounted fragment is one box, unless it is the subtree. */
  public SvgDiagram<S> collapseFragments() {
    Set<Integer> fragments = IntStream.range(0, states.size())
        .filter(index -> !outline.states().get(index).fragment().isEmpty())
        .boxed()
        .collect(toImmutableSet());
    return new SvgDiagram<>(states, outline, root, fragments);
  }

  /**
   * Returns an SVG document that needs no other file, and follows the reader's light or dark theme.
   */
  public String svg() {
    return SvgWriter.write(
        ElkLayout.place(new Drawing(outline, root, folded)),
        Assets.find("chart.css").orElseThrow());
  }
}

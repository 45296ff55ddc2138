package dev.tickstate.fsm.internal.run;

import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Effect;
import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Numbers a chart's combinations of active states, and keeps a {@link TickPlan} for each.
 *
 * <p>Regions count like the digits of a number, so a combination's number is a sum with one term
 * for the innermost state of each track. A plan is made when a machine first needs it. Threads may
 * race to do that, which is harmless, because plans are immutable and equal.
 */
public final class TickPlans {
  /** The number of the plan that has nothing to do. */
  public static final char IDLE = 0;

  static final char UNLISTED = 1;
  private static final int FIRST_COMBINATION = 2;
  private static final int FEW_COMBINATIONS = 32;
  private static final int MAX_COMBINATIONS = Character.MAX_VALUE - FIRST_COMBINATION;

  /** Whether any state has a tick action or a polled row. */
  public final boolean hasWork;

  public final BusyPlans busy = new BusyPlans(this);

  private final boolean listed;

  /** By node: what it adds to the number while it is the innermost of its track. */
  private final int[] terms;

  private final @Nullable TickPlan[] plans;

  TickPlans(Model model, boolean hasWork) {
    this.hasWork = hasWork;
    this.terms = new int[model.nodes.length];
    int combinations = hasWork ? number(model.tops, 1) : 0;
    this.listed = combinations <= MAX_COMBINATIONS;
    this.plans = new TickPlan[FIRST_COMBINATION + (listed ? combinations : 0)];
    plans[IDLE] = TickPlan.IDLE;
    plans[UNLISTED] = TickPlan.UNLISTED;
  }

  /** Gives terms to areas that are active together, and returns their count of combinations. */
  private int number(Area[] regions, int unit) {
    int combinations = 1;
    for (Area region : regions) {
      int count = number(region, cappedProduct(unit, combinations), 0);
      combinations = cappedProduct(combinations, count);
    }
    return combinations;
  }

  /** Numbers the members of an area from {@code first}, and returns the next number. */
  private int number(Area area, int unit, int first) {
    int next = first;
    for (Node node : area.nodes) {
      terms[node.index] = cappedProduct(unit, next);
      if (node.orthogonal) {
        next += number(node.areas, unit);
      } else if (node.areas.length == 1) {
        next = number(node.areas[0], unit, next);
      } else if (!node.pseudo) {
        next++;
      }
      next = cappedProduct(next, 1);
    }
    return Math.max(next, first + 1);
  }

  private static int cappedProduct(int one, int other) {
    return (int) Math.min((long) one * other, MAX_COMBINATIONS + 1);
  }

  /**
   * Makes the plan of every combination, if there are few, so that one compilation has them all.
   */
  void makeAll(Tables tables) {
    if (listed && plans.length <= FIRST_COMBINATION + FEW_COMBINATIONS) {
      makeAll(
          new Frame(tables, tables.model.layout.emptyRow(), null),
          Arrays.asList(tables.model.tops));
    }
  }

  private void makeAll(Frame frame, List<Area> unchosen) {
    if (unchosen.isEmpty()) {
      numberOf(frame);
      return;
    }
    Area area = unchosen.get(0);
    for (Node node : area.nodes) {
      if (!node.pseudo) {
        List<Area> rest = new ArrayList<>(unchosen.subList(1, unchosen.size()));
        Collections.addAll(rest, node.areas);
        Frame inside = new Frame(frame.tables, frame.slots.clone(), null);
        inside.setInnermost(area.track, node.index);
        makeAll(inside, rest);
      }
    }
  }

  public PlanRunner runner() {
    return busy.runner;
  }

  int count() {
    return plans.length;
  }

  /** Returns a plan by the number that {@link #numberOf} gave. */
  @SuppressWarnings("NullAway")
  public TickPlan get(int number) {
    return plans[number];
  }

  /** Returns the number of the plan for the states in which a machine rests. */
  public char numberOf(Frame frame) {
    if (!hasWork || frame.innermost(0) == Frame.NOWHERE) {
      return IDLE;
    }
    int number = FIRST_COMBINATION;
    boolean works = false;
    for (int track = 0; track < frame.tables.tracks; track++) {
      int innermost = frame.innermost(track);
      if (innermost != Frame.NOWHERE) {
        number += terms[innermost];
        works |= frame.tables.states[innermost].worksEveryTick;
      }
    }
    if (!works || !listed) {
      return works ? UNLISTED : IDLE;
    }
    if (plans[number] == null) {
      plans[number] = plan(number, frame);
    }
    return (char) number;
  }

  private static TickPlan plan(int number, Frame frame) {
    List<Effect> tickActions = new ArrayList<>();
    for (Node node : frame.activeNodes()) {
      Collections.addAll(tickActions, node.onTick);
    }
    List<Move> polled = new ArrayList<>();
    addPolledRows(frame, frame.model().tops, polled);
    return new TickPlan(number, tickActions, polled, frame);
  }

  private static void addPolledRows(Frame frame, Area[] areas, List<Move> polled) {
    for (Area area : areas) {
      StateTable table = frame.tables.states[frame.innermost(area.track)];
      if (table.node.orthogonal) {
        addPolledRows(frame, table.node.areas, polled);
      }
      for (Move move = table.polled; move != null; move = move.next) {
        if (Selection.isReady(frame, move.edge())) {
          polled.add(move);
        }
      }
    }
  }
}

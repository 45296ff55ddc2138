package dev.tickstate.fsm.internal.hotspot;

import static java.lang.invoke.MethodHandles.doWhileLoop;
import static java.lang.invoke.MethodHandles.dropArguments;
import static java.lang.invoke.MethodHandles.filterArguments;
import static java.lang.invoke.MethodHandles.foldArguments;
import static java.lang.invoke.MethodHandles.guardWithTest;
import static java.lang.invoke.MethodHandles.insertArguments;
import static java.lang.invoke.MethodHandles.permuteArguments;
import static java.lang.invoke.MethodType.methodType;

import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.run.PlanRunner;
import dev.tickstate.fsm.internal.run.Sweep;
import dev.tickstate.fsm.internal.run.TickPlan;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Joins a chart's plans into one method handle, which does what {@link TickPlan#run} does.
 *
 * <p>A loop that serves every chart calls each action through an interface, and the processor
 * guesses the target wrong most of the time. HotSpot gives a busy handle code of its own, in which
 * the game's lambdas are constants and are inlined. Every handle here takes a frame and a context,
 * and those that choose a plan take its number first.
 */
public final class PlanCompiler implements PlanRunner.Compiler {
  private final MethodHandle act;
  private final MethodHandle test;
  private final MethodHandle isInterrupted;
  private final MethodHandle isBelow;
  private final MethodHandle isEqual;
  private final MethodHandle runOther;
  private final MethodHandle begin;
  private final MethodHandle frameOf;
  private final MethodHandle contextOf;
  private final MethodHandle goesOn;

  public PlanCompiler() throws ReflectiveOperationException {
    MethodHandles.Lookup lookup = MethodHandles.lookup();
    var step = methodType(void.class, TickPlan.class, int.class, Frame.class, Object.class);
    var comparison = methodType(boolean.class, int.class, int.class);
    act =
        lookup.findStatic(PlanCompiler.class, "act", step.insertParameterTypes(0, Consumer.class));
    test = lookup.findStatic(
        PlanCompiler.class,
        "test",
        step.insertParameterTypes(0, Predicate.class).changeReturnType(boolean.class));
    isInterrupted = lookup.findGetter(Frame.class, "interrupted", boolean.class);
    begin = lookup.findVirtual(Sweep.class, "begin", methodType(int.class));
    frameOf = lookup.findGetter(Sweep.class, "frame", Frame.class);
    contextOf = lookup.findVirtual(Sweep.class, "context", methodType(Object.class));
    goesOn = permuteArguments(
        lookup.findVirtual(Sweep.class, "goesOn", methodType(boolean.class, int.class)),
        methodType(boolean.class, int.class, Sweep.class),
        1,
        0);
    isBelow = lookup.findStatic(PlanCompiler.class, "isBelow", comparison);
    isEqual = lookup.findStatic(PlanCompiler.class, "isEqual", comparison);
    runOther = lookup.findVirtual(
        PlanRunner.class, "run", methodType(int.class, int.class, Frame.class, Object.class));
  }

  private record Compiled(MethodHandle one, MethodHandle all) implements PlanRunner {
    @Override
    public int run(int number, Frame frame, @Nullable Object context) {
      try {
        return (int) one.invokeExact(number, frame, context);
      } catch (Throwable thrown) {
        throw PlanCompiler.<RuntimeException>unchanged(thrown);
      }
    }

    @Override
    public int runAll(Sweep sweep) {
      try {
        return (int) all.invokeExact(sweep);
      } catch (Throwable thrown) {
        throw PlanCompiler.<RuntimeException>unchanged(thrown);
      }
    }
  }

  /** Kotlin's lambdas may throw checked exceptions, which must stay the failure's cause. */
  @SuppressWarnings("unchecked")
  private static <T extends Throwable> RuntimeException unchanged(Throwable thrown) throws T {
    throw (T) thrown;
  }

  @Override
  public PlanRunner compile(SortedMap<Integer, TickPlan> plans, PlanRunner others) {
    MethodHandle one = choice(plans, runOther.bindTo(others));
    MethodHandle member = permuteArguments(
        filterArguments(one, 0, begin, frameOf, contextOf),
        methodType(int.class, Sweep.class),
        0,
        0,
        0);
    return new Compiled(one, doWhileLoop(null, dropArguments(member, 0, int.class), goesOn));
  }

  /** Finds the plan by halving the range of numbers. */
  private MethodHandle choice(SortedMap<Integer, TickPlan> plans, MethodHandle others) {
    int middle = new ArrayList<>(plans.keySet()).get(plans.size() / 2);
    if (plans.size() == 1) {
      MethodHandle plan = dropArguments(steps(plans.values().iterator().next()), 0, int.class);
      return guardWithTest(insertArguments(isEqual, 0, middle), plan, others);
    }
    return guardWithTest(
        insertArguments(isBelow, 0, middle),
        choice(plans.headMap(middle), others),
        choice(plans.tailMap(middle), others));
  }

  /** Builds from the last step to the first, as each is given what follows it. */
  private MethodHandle steps(TickPlan plan) {
    MethodHandle[] fromRow = new MethodHandle[plan.tests.length + 1];
    fromRow[plan.tests.length] =
        guardWithTest(isInterrupted, result(TickPlan.AFTER_POLLING), result(TickPlan.DONE));
    for (int row = plan.tests.length - 1; row >= 0; row--) {
      fromRow[row] = guardWithTest(
          insertArguments(test, 0, plan.tests[row], plan, row),
          plan.whenTrue[row] == TickPlan.FIRES ? result(row) : fromRow[plan.whenTrue[row]],
          fromRow[row + 1]);
    }
    MethodHandle rest = guardWithTest(isInterrupted, result(TickPlan.AFTER_ACTIONS), fromRow[0]);
    for (int i = plan.actions.length - 1; i >= 0; i--) {
      rest = foldArguments(rest, insertArguments(act, 0, plan.actions[i], plan, i));
    }
    return rest;
  }

  private static MethodHandle result(int progress) {
    return dropArguments(MethodHandles.constant(int.class, progress), 0, Frame.class, Object.class);
  }

  // The handles above call these.

  static void act(Consumer<Object> action, TickPlan plan, int index, Frame frame, Object context) {
    try {
      action.accept(context);
    } catch (Throwable thrown) {
      plan.blameAction(frame, index);
      throw thrown;
    }
  }

  static boolean test(Predicate<Object> test, TickPlan plan, int row, Frame frame, Object context) {
    try {
      return test.test(context);
    } catch (Throwable thrown) {
      plan.blameRow(frame, row);
      throw thrown;
    }
  }

  static boolean isBelow(int limit, int number) {
    return number < limit;
  }

  static boolean isEqual(int wanted, int number) {
    return number == wanted;
  }
}

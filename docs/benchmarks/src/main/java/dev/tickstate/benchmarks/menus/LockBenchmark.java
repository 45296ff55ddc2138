package dev.tickstate.benchmarks.menus;

import dev.tickstate.keylock.KeyRegistry;
import dev.tickstate.keylock.LockExpression;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.springframework.expression.EvaluationContext;
import org.springframework.expression.Expression;
import org.springframework.expression.spel.SpelCompilerMode;
import org.springframework.expression.spel.SpelParserConfiguration;
import org.springframework.expression.spel.standard.SpelExpressionParser;
import org.springframework.expression.spel.support.StandardEvaluationContext;

/**
 * One evaluation of a condition whose four parts all have to be read, against the same condition in
 * Spring's interpreted expression language. Run with {@code -prof gc} to see the allocation.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class LockBenchmark {
  private static final String CONDITION = "(admin || member) && !cursed && gold >= 50";

  /** Spring reads plain properties of an object, with its accessors cached. */
  public record Player(boolean admin, boolean member, boolean cursed, double gold) {}

  private final KeyRegistry keys = new KeyRegistry();
  private final LockExpression lock = LockExpression.parse(CONDITION);
  private final EvaluationContext context =
      new StandardEvaluationContext(new Player(false, true, false, 60));
  private final Expression spring = new SpelExpressionParser(
          SpelParserConfiguration.builder().compilerMode(SpelCompilerMode.OFF).build())
      .parseExpression(CONDITION);

  /** Gives the registry the player's values. */
  @Setup
  public void setUp() {
    keys.setActivated("admin", false);
    keys.setActivated("member", true);
    keys.setActivated("cursed", false);
    keys.setNumber("gold", 60);
    if (!lockExpression() || !springExpression()) {
      throw new IllegalStateException("Both must read every part, and so be true");
    }
  }

  /** Looks each name up in the registry. */
  @Benchmark
  public boolean lockExpression() {
    return lock.test(keys);
  }

  /** Walks Spring's parsed tree. */
  @Benchmark
  public boolean springExpression() {
    return Boolean.TRUE.equals(spring.getValue(context));
  }
}

package dev.tickstate.fsm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.task.Tasks;
import dev.tickstate.fsm.tools.Checks;
import dev.tickstate.fsm.tools.Diagram;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs a program in a class loader that lacks what a shrinker or an exclusion removes. */
class WithoutSpringEngineTest {
  /** The program. It is public because it is loaded a second time. */
  public static final class Program implements Supplier<String> {
    @Override
    public String get() {
      Chart<String, String, List<String>> chart = Chart.define("Lamp", c -> {
        c.states("A", "B").from("A").on("go").run(List::clear).to("B");
        c.state("B").does(Tasks.pause(5));
      });
      var machine = chart.start(new ArrayList<>());
      machine.send("go");
      machine.tick();
      Crowd.of(chart).spawn(new ArrayList<>());
      var restored =
          chart.restore(Snapshot.fromText(machine.snapshot().toText()), new ArrayList<>());
      String outcome = restored.engine() + " in " + restored.state() + ". " + restored.explain("go")
          + Checks.run(chart) + Diagram.of(chart).mermaid();
      try {
        return outcome + chart.start(Engine.SPRING, new ArrayList<>());
      } catch (IllegalStateException missing) {
        return outcome + missing.getMessage();
      }
    }
  }

  private static String runWithout(String prefix) throws Exception {
    ClassLoader stripped = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        try (InputStream in =
            Program.class.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
          if (in == null || name.startsWith(prefix)) {
            throw new ClassNotFoundException(name);
          }
          byte[] code = in.readAllBytes();
          return defineClass(name, code, 0, code.length);
        } catch (IOException e) {
          throw new ClassNotFoundException(name, e);
        }
      }
    };
    Object program =
        stripped.loadClass(Program.class.getName()).getConstructor().newInstance();
    return (String) ((Supplier<?>) program).get();
  }

  @ParameterizedTest
  @ValueSource(strings = {"dev.tickstate.fsm.internal.spring.", "reactor.", "org.springframework."})
  void aDefinedChartRunsAndNamingSpringIsAClearError(String removed) throws Exception {
    assertThat(runWithout(removed))
        .startsWith("COMPILED in B.")
        .contains("Engine.SPRING is not in this program");
  }

  @Test
  void theDefaultIsTheSameWhileSpringIsThere() {
    assertThat(new Program().get()).startsWith("COMPILED in B.").doesNotContain("is not in");
  }
}

package dev.tickstate.fsm;

import static dev.tickstate.fsm.TestCharts.built;
import static dev.tickstate.fsm.TestCharts.chart;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Runs a program in a class loader that lacks what a shrinker would remove. */
class WithoutSpringEngineTest {
  /** The program. It is public because it is loaded a second time. */
  public static final class Program implements Supplier<String> {
    @Override
    public String get() {
      var chart =
          built(c -> c.states("A", "B").from("A").on("go").run(List::clear).to("B"));
      var machine = chart.start(Engine.byDefault(), new ArrayList<>());
      machine.send("go");
      String outcome =
          machine.engine() + " in " + Snapshot.fromText(machine.snapshot().toText());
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

  @Test
  void springIsTheDefaultWhileItIsThere() {
    assertThat(Engine.byDefault()).isEqualTo(Engine.SPRING);
  }

  @Test
  void withoutItOrReactorTheDefaultIsCompiledAndNamingItIsAClearError() throws Exception {
    for (String removed : List.of("dev.tickstate.fsm.internal.spring.", "reactor.")) {
      assertThat(runWithout(removed))
          .startsWith("COMPILED in")
          .contains("\"B\"", "Engine.SPRING is not in this program");
    }
  }
}

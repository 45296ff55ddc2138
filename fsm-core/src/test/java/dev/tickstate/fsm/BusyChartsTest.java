package dev.tickstate.fsm;

import static dev.tickstate.fsm.TestCharts.bytesAllocated;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.internal.machine.ModelChart;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A chart that has ticked so often that its plans were compiled behaves as it did before. */
class BusyChartsTest {
  private static final int MEMBERS = 1_000;

  static final class Bat {
    Runnable onFlap = () -> {};
    Runnable onLook = () -> {};
    int flaps;

    void flap() {
      flaps++;
      onFlap.run();
    }

    boolean isTired() {
      onLook.run();
      return flaps % 7 == 0;
    }
  }

  private final Chart<String, String, Bat> chart = Chart.define("Bat", c -> {
    c.states("fly", "hang").state("fly").onTick("flap", Bat::flap);
    c.from("fly")
        .when("tired", bat -> bat.flaps > 0 && bat.isTired())
        .run(Bat::flap)
        .to("hang");
    c.from("hang").after(3).to("fly");
  });
  private final Crowd<String, String, Bat> crowd = Crowd.of(chart);
  private final List<Long> ids = new ArrayList<>();

  @BeforeEach
  void flyUntilCompiled() {
    var plans = ((ModelChart<?, ?, ?>) chart).tables.plans;
    Object fromLists = plans.runner();
    IntStream.range(0, MEMBERS).forEach(i -> ids.add(crowd.spawn(new Bat())));
    IntStream.range(0, 500).forEach(i -> crowd.tick());
    assertThat(plans.runner()).isNotSameAs(fromLists);
    while (crowd.count("fly") == 0) {
      crowd.tick();
    }
  }

  @SuppressWarnings("unchecked")
  private static <T extends Throwable> void sneak(Throwable thrown) throws T {
    throw (T) thrown;
  }

  @Test
  void aFailureNamesItsActionOrRowAndTheOthersFlyOn() {
    int before = crowd.context(ids.get(9)).flaps;
    crowd.context(ids.get(3)).onFlap = () -> sneak(new IOException("checked"));
    crowd.context(ids.get(5)).onLook = () -> sneak(new IllegalStateException());
    assertThatThrownBy(crowd::tick).isInstanceOfSatisfying(MachineException.class, failure -> {
      assertThat(failure.failedMembers()).containsExactly(ids.get(3), ids.get(5));
      assertThat(failure).hasMessageContaining("\"flap\"").hasCauseInstanceOf(IOException.class);
      assertThat(failure.getSuppressed()[0]).hasMessageContaining("fly -> hang [tired]");
    });
    assertThat(crowd.context(ids.get(9)).flaps).isEqualTo(before + 1);
  }

  @Test
  void anActionMayMakeTheCrowdGrowAndThenRemoveALaterMember() {
    Bat doomed = crowd.context(ids.get(9));
    int before = doomed.flaps;
    crowd.context(ids.get(1)).onFlap =
        () -> IntStream.range(0, 5 * MEMBERS).forEach(i -> crowd.spawn(new Bat()));
    crowd.context(ids.get(2)).onFlap = () -> crowd.remove(ids.get(9));
    crowd.context(ids.get(3)).onFlap = () -> crowd.remove(crowd.current());
    crowd.tick();
    assertThat(doomed.flaps).isEqualTo(before);
    assertThat(crowd.size()).isEqualTo(6 * MEMBERS - 2);
  }

  @Test
  void aFrameAllocatesNothing() {
    Runnable frames = () -> {
      for (int i = 0; i < 500; i++) {
        crowd.tick();
      }
    };
    frames.run();
    assertThat(bytesAllocated(frames) / 500).isZero();
  }
}

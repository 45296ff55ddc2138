package dev.tickstate.keylock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConstantsAndStepsTest {
  private final KeyRegistry keys = new KeyRegistry();

  @Test
  void aConstantIsReadByLocksButNeitherSavedNorRestoredNorSet() {
    Lock lock = keys.watch(LockExpression.parse("price > 5"));
    keys.setConstant("price", 9);
    keys.restore(KeySnapshot.builder().build());
    assertThat(lock.isOpen()).isTrue();
    assertThat(keys.snapshot().numbers()).isEmpty();
    assertThat(keys.numbers()).containsExactly("price");
    assertThatIllegalArgumentException().isThrownBy(() -> keys.setNumber("price", 1));

    keys.removeConstant("price");
    assertThat(lock.isOpen()).isFalse();
    assertThat(keys.hasNumber("price")).isFalse();
  }

  @Test
  void aTaskWaitsForEverythingThatWasSetOffBeforeIt() {
    List<String> log = new ArrayList<>();
    keys.addListener("a", event -> keys.setNumber("b", 1));
    keys.addListener(event -> log.add(event.name()));
    keys.batch(() -> {
      keys.whenSettled(() -> keys.setNumber("c", 1));
      keys.whenSettled(() -> log.add("last"));
      keys.setNumber("a", 1);
    });
    assertThat(log).containsExactly("a", "b", "c", "last");
  }

  @Test
  void aTaskThatKeepsQueueingItselfIsStopped() {
    assertThatIllegalStateException().isThrownBy(this::queueAgain);
  }

  private void queueAgain() {
    keys.whenSettled(this::queueAgain);
  }

  @Test
  void aHeldSnapshotLastsUntilTheEventsHaveSettled() {
    List<KeySnapshot> seen = new ArrayList<>();
    KeySnapshot before = keys.snapshot();
    keys.addListener(event -> seen.add(keys.snapshot()));
    keys.batch(() -> {
      keys.holdSnapshot(() -> true);
      keys.setNumber("a", 1);
      keys.whenSettled(() -> seen.add(keys.snapshot()));
    });
    assertThat(seen).containsExactly(before, keys.snapshot()).doesNotHaveDuplicates();
  }

  @Test
  void aLocksPartsAreShownAsItReadsThemOnACycle() {
    keys.declare(KeySpec.of("once").withLock(LockExpression.parse("!once")));
    keys.trigger("once");
    Condition part = keys.lockOf("once").parts().get(0);
    assertThat(part.test(keys)).isTrue();
    assertThat(part.test(keys.valuesSeenBy("once"))).isFalse();
    assertThat(keys.keys()).containsExactly("once");
  }

  @Test
  void theRevisionMovesOnlyWhileSomethingChanges() {
    keys.declare(KeySpec.of("a").withTimer(Duration.ofSeconds(5)));
    long idle = keys.revision();
    keys.tick(Duration.ofSeconds(1));
    assertThat(keys.revision()).isEqualTo(idle);
    keys.trigger("a");
    long started = keys.revision();
    keys.tick(Duration.ofSeconds(1));
    assertThat(started).isStrictlyBetween(idle, keys.revision());
  }
}

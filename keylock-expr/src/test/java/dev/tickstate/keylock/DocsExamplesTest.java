package dev.tickstate.keylock;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The examples of the Javadoc and the manual. */
class DocsExamplesTest {
  @Test
  void aWatchedLock() {
    var keys = new KeyRegistry();
    keys.setActivated("has_key_a", true);
    keys.setNumber("gold", 20);

    var toll = LockExpression.parse("0 & gold >= 50", List.of("has_key_a"));
    boolean open = toll.test(keys); // false
    String missing = toll.whyLocked(keys).toString(); // "gold >= 50"

    Lock gate = keys.watch(toll);
    gate.addListener(isOpen -> System.out.println(isOpen ? "The gate opens" : "The gate shuts"));
    keys.setNumber("gold", 50);

    assertThat(open).isFalse();
    assertThat(missing).isEqualTo("gold >= 50");
    assertThat(gate.isOpen()).isTrue();
  }

  @Test
  void aTimedKey() {
    var keys = new KeyRegistry();
    keys.declare(KeySpec.of("haste")
        .withLock(LockExpression.parse("!exhausted"))
        .withTimer(Duration.ofSeconds(20))
        .withResetWhenBlocked(false));

    keys.trigger("haste");
    keys.tick(Duration.ofSeconds(5));
    Optional<Duration> left = keys.timeLeft("haste"); // 15 seconds
    keys.setActivated("exhausted", true); // blocks haste, and so turns it off

    assertThat(left).contains(Duration.ofSeconds(15));
    assertThat(keys.isActivated("haste")).isFalse();
  }

  @Test
  void aLocksParts() {
    var keys = new KeyRegistry();
    keys.declare(KeySpec.of("haste").withLock(LockExpression.parse("!exhausted & mana > 2")));
    List<String> shown = new ArrayList<>();

    for (Condition part : keys.lockOf("haste").parts()) {
      shown.add(part + " is " + part.test(keys.valuesSeenBy("haste")));
    }

    assertThat(shown).containsExactly("!exhausted is true", "mana > 2 is false");
  }
}

package dev.tickstate.keylock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BindingTest {
  private final KeyRegistry keys = new KeyRegistry();
  private final List<String> heard = new ArrayList<>();
  private double gold = 10;
  private boolean lit;

  @Test
  void everyAnswerHasThePresentValueAndListenersHearAtTheNextTick() {
    keys.bindNumber("gold", () -> gold);
    keys.bindKey("lit", () -> lit);
    keys.declare(KeySpec.of("buy").withLock(LockExpression.parse("lit & gold >= 50")));
    Lock door = keys.watch(LockExpression.parse("gold >= 60"));
    door.addListener(open -> heard.add("door " + open));
    gold = 50;
    lit = true;
    assertThat(keys.isBlocked("buy")).isFalse();
    gold = 60;
    assertThat(door.isOpen()).isTrue();
    assertThat(heard).isEmpty();
    keys.tick(Duration.ZERO);
    assertThat(heard).containsExactly("door true");
    gold = 0;
    assertThat(keys.trigger("buy")).isEqualTo(KeyRegistry.Result.BLOCKED);
  }

  @Test
  void settingWritesThroughAndTheGameHasTheLastWord() {
    keys.bindNumber("gold", () -> gold, value -> gold = Math.min(99, value));
    keys.addListener(event -> heard.add(event.kind() + " " + keys.number("gold")));
    keys.setNumber("gold", 500);
    assertThat(gold).isEqualTo(99);
    assertThat(heard).containsExactly("NUMBER_CHANGED 99.0");
  }

  @Test
  void withoutASetterOnlyTheSameValueIsAccepted() {
    keys.bindNumber("gold", () -> gold);
    keys.bindKey("lit", () -> lit);
    keys.setNumber("gold", 10);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> keys.setNumber("gold", 5))
        .withMessageContaining("'gold' is bound with no setter");
    assertThatIllegalArgumentException().isThrownBy(() -> keys.trigger("lit"));
    assertThatIllegalArgumentException().isThrownBy(() -> keys.setConstant("gold", 1));
    assertThat(keys.number("gold")).isEqualTo(10);
  }

  @Test
  void valuesThatChangeTogetherCauseNoResetInPassing() {
    keys.bindNumber("gold", () -> gold);
    keys.bindKey("lit", () -> lit);
    keys.declare(KeySpec.of("a")
        .withLock(LockExpression.parse("gold > 0 | lit"))
        .withResetWhenBlocked(false));
    keys.trigger("a");
    gold = 0;
    lit = true;
    assertThat(keys.isActive("a")).isTrue();
  }

  @Test
  void timersAndResetsWriteThrough() {
    keys.bindNumber("gold", () -> gold);
    keys.bindKey("lit", () -> lit, on -> lit = on);
    keys.declare(KeySpec.of("lit")
        .withLock(LockExpression.parse("gold > 0"))
        .withTimer(Duration.ofSeconds(2))
        .withResetWhenBlocked(false));
    lit = true;
    keys.tick(Duration.ofSeconds(2));
    assertThat(lit).isFalse();
    keys.trigger("lit");
    assertThat(lit).isTrue();
    gold = 0;
    keys.refresh();
    assertThat(lit).isFalse();
  }

  @Test
  void aSnapshotNeitherHoldsNorOverwritesThem() {
    keys.setNumber("gold", 3);
    keys.setActivated("lit", true);
    KeySnapshot old = keys.snapshot();
    Subscription binding = keys.bindNumber("gold", () -> gold, value -> gold = value);
    keys.bindKey("lit", () -> lit, on -> lit = on);
    assertThat(keys.snapshot()).isEqualTo(KeySnapshot.builder().build());
    keys.addListener(event -> heard.add(event.kind().name()));
    gold = 20;
    keys.restore(old);
    assertThat(heard).containsExactly("RESTORED");
    assertThat(lit).isFalse();
    binding.close();
    gold = 30;
    assertThat(keys.snapshot().numbers()).containsEntry("gold", 20.0);
  }

  @Test
  void aBadValueIsNamedAndDoesNoLastingHarm() {
    keys.bindNumber("gold", () -> gold);
    keys.bindNumber("twice", () -> 2 * keys.number("gold"));
    gold = Double.NaN;
    assertThatIllegalArgumentException().isThrownBy(keys::refresh).withMessageContaining("gold");
    gold = 4;
    assertThat(keys.number("twice")).isEqualTo(8);
  }
}

package dev.tickstate.multichecker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChoiceTest extends MenuFixture {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aChoiceKeepsItsOrderEvenWhenItLocksItself(boolean toggled) {
    Multichecker menu = open("""
        close_after_choice: true
        items:
          - name: a
          - name: b
            toggled: %s
            lock_expression: "!m.b"
            callables_on_pressed: ["log('first')", "log('second')"]
        """.formatted(toggled));
    keys.addListener(event -> log.add(event.kind() + " at " + menu.currentId()));
    menu.onCurrentIdChanged((result, id) -> log.add("signal at " + menu.currentId()));

    menu.choose(1);

    assertThat(log)
        .containsExactly(
            "CHANGED at 0",
            "BLOCKED at 0",
            "ACTIVATED at 0",
            "signal at 1",
            "m CURRENT_ID_CHANGED b true",
            "first",
            "second",
            "m CLOSED");
  }

  @Test
  void aSingleActionAlwaysReportsTrueAndRestartsItsCountdown() {
    Multichecker menu =
        open("time_stop: no\nitems: [{name: a, timer: 5, callables_on_pressed: log('run')}]");
    menu.choose(0);
    menus.tick(Duration.ofSeconds(4));
    menu.choose(0);
    assertThat(keys.timeLeft("m.a")).contains(Duration.ofSeconds(5));
    keys.trigger("m.a");
    keys.trigger("m.a");
    assertThat(log)
        .containsExactly(
            "m CURRENT_ID_CHANGED a true", "run", "m CURRENT_ID_CHANGED a true", "run");
  }

  @Test
  void aToggleActsWhateverTurnsItEvenInAnAbsentMenu() {
    add("""
        id: m
        items:
          - name: t
            toggled: true
            timer: 1
            lock_expression: "!curse"
            reset_when_blocked: true
            callables_on_pressed: log('on')
            callables_on_released: log('off')
        """);
    keys.trigger("m.t");
    menus.tick(Duration.ofSeconds(1));
    keys.trigger("m.t");
    keys.trigger("curse");
    keys.trigger("curse");
    assertThat(log).containsExactly("on", "off", "on", "off");
  }

  @Test
  void timersFreezeWhileTimeIsStopped() {
    Multichecker menu = open("items: [{name: a, toggled: yes, timer: 2}]");
    menu.choose(0);
    menus.tick(Duration.ofSeconds(9));
    menu.cancel();
    menus.tick(Duration.ofSeconds(1));
    assertThat(keys.timeLeft("m.a")).contains(Duration.ofSeconds(1));
  }

  @Test
  void aRefusalIsAnEventAndNothingElse() {
    Multichecker menu =
        open("items: [{name: a}, {name: b, lock_expression: x}, {name: c, visible: no}]");
    MenuSnapshot before = menus.snapshot();
    assertThat(IntStream.of(1, 2, 3, -1).mapToObj(menu::choose)).containsOnly(false);
    assertThat(menus.snapshot()).isEqualTo(before);
    menu.setEnabled(false);
    menu.choose(0);
    assertThat(log)
        .containsExactly(
            "m REFUSED b LOCKED",
            "m REFUSED c HIDDEN",
            "m REFUSED NO_SUCH_ITEM",
            "m REFUSED NO_SUCH_ITEM",
            "m CLOSED",
            "m REFUSED a MENU_ABSENT");
  }

  @Test
  void anActionMayReplaceTheItems() {
    Multichecker menu =
        open("items: [{name: a}, {name: b}, {name: c, callables_on_pressed: shrink()}]");
    menus.actions().function("shrink", () -> menu.setItems(List.of(MulticheckerItem.of("only"))));
    menu.choose(2);
    assertThat(menu.currentId()).isZero();
    assertThat(menu.choose(2)).isFalse();
  }

  @Test
  void aOnceOnlyItemStaysActiveForOtherLocks() {
    Multichecker menu = open("""
        items:
          - {name: ask, once: true, hide_when_locked: true}
          - {name: follow_up, lock_expression: m.ask, hide_when_locked: true, once: true}
        """);
    assertThat(menu.visibleIds()).containsExactly(0);
    menu.choose(0);
    assertThat(menu.visibleIds()).containsExactly(1);
    assertThat(log).containsExactly("m CURRENT_ID_CHANGED ask true", "m FOCUS_MOVED follow_up");
  }

  @Test
  void aPurchaseStillCountsOnceItsPriceIsSpent() {
    Multichecker menu = open("""
        numbers: {gold: 50}
        items:
          - {name: sword, once: true, lock_expression: gold >= 50, callables_on_pressed: gold = 0}
          - {name: sharpen, lock_expression: m.sword}
        """);
    menu.choose(0);
    assertThat(menu.refusal(0)).contains(Refusal.USED);
    assertThat(menu.refusal(1)).isEmpty();

    keys.setActivated("m.sword", false);
    assertThat(menu.refusal(0)).contains(Refusal.LOCKED);
  }

  @Test
  void aRadioGroupSwapsAndKeepsItsMinimum() {
    Multichecker menu = open("""
        groups: {g: {min: 1, max: 1}}
        items:
          - {name: a, group: g, callables_on_released: log('a off')}
          - {name: b, group: g, callables_on_pressed: log('b on')}
        """);
    menu.choose(0);
    menu.choose(1);
    assertThat(log)
        .containsExactly(
            "m REFUSED a GROUP_MINIMUM", "m CURRENT_ID_CHANGED b true", "a off", "b on");
    keys.setActivated("m.a", true);
    assertThat(keys.isActivated("m.b")).isFalse();
  }

  @Test
  void aLargerGroupRefusesPastItsMaximum() {
    Multichecker menu = open(
        "groups: {g: {max: 2}}\nitems: [{name: a, group: g}, {name: b, group: g}, {name: c, group: g}]");
    assertThat(IntStream.of(0, 1, 2, 0, 2).mapToObj(menu::choose))
        .containsExactly(true, true, false, true, true);
  }

  @Test
  void aValueMovesInDecimalStepsAndActsOnEveryChange() {
    Multichecker menu = open("""
        close_after_choice: true
        items:
          - name: a
            value: {number: v, max: 0.3, step: 0.1, initial: 0.2}
            callables_on_changed: log('v=' + v)
        """);
    menu.adjust(0, 1);
    menu.adjust(0, 1);
    menu.choose(0);
    keys.setNumber("v", 0.15);
    menu.adjust(0, -1);
    assertThat(log.stream().filter(line -> !line.contains("VALUE_CHANGED")))
        .containsExactly("v=0.3", "m REFUSED a VALUE_LIMIT", "v=0", "v=0.15", "v=0.1");
    assertThat(menu.isOpen()).isTrue();
  }

  @Test
  void aThrowingListenerCannotInterruptAChoice() {
    Multichecker menu =
        open("close_after_choice: yes\nitems: [{name: a, callables_on_pressed: n = 1}]");
    menu.onCurrentIdChanged((result, id) -> {
      throw new ArithmeticException();
    });
    assertThatThrownBy(() -> menu.choose(0)).isInstanceOf(ArithmeticException.class);
    assertThat(keys.number("n")).isEqualTo(1);
    assertThat(paused()).isFalse();
  }

  @Test
  void actionsThatUndoEachOtherAreStoppedByName() {
    Multichecker menu = open("""
        items:
          - {name: a, uid: flip, toggled: yes, callables_on_pressed: flip = false, callables_on_released: flip = true}
        """);
    assertThatIllegalStateException()
        .isThrownBy(() -> menu.choose(0))
        .withMessageContaining("flip");
    menu.cancel();
    assertThat(paused()).isFalse();
  }

  @Test
  void aBadLockNamesItsItemTextAndColumn() {
    assertThatThrownBy(() -> MulticheckerItem.builder("buy").availableWhen("has key"))
        .isInstanceOf(MenuException.class)
        .hasMessageContainingAll("'buy'", "has key", "column 5");
  }

  @Test
  void aToggleAddedByAnActionActsAtOnce() {
    Multichecker menu = open("items: {name: more, callables_on_pressed: [grow(), lamp = true]}");
    MulticheckerItem lamp = MulticheckerItem.builder("lamp")
        .uid("lamp")
        .toggled(true)
        .onPressed("log('lit')")
        .build();
    menus.actions().function("grow", () -> menu.setItems(List.of(lamp)));
    menu.choose(0);
    assertThat(log).containsOnlyOnce("lit");
  }

  @Test
  void aLockThatTheStartingValuesOpenResetsNothing() {
    open("""
        numbers: {gold: 10}
        items:
          - {name: a, lock_expression: gold > 5 & m.c, reset_when_blocked: yes, reset_value: yes}
          - {name: b, lock_expression: gold > 50, reset_when_blocked: yes, reset_value: yes}
          - {name: c, toggled: yes, initially_on: yes, timer: 4}
        """);
    assertThat(keys.isActivated("m.a")).isFalse();
    assertThat(keys.isActivated("m.b")).isTrue();
    assertThat(keys.timeLeft("m.c")).contains(Duration.ofSeconds(4));
  }

  @Test
  void aGroupStartsOnAnItemThatThePlayerCouldHaveChosen() {
    open("""
        groups: {g: {min: 1}}
        items:
          - {name: secret, group: g, visible: no}
          - {name: earned, group: g, lock_expression: won}
          - {name: plain, group: g}
        """);
    assertThat(keys.snapshot().activated())
        .isEqualTo(Map.of("m.secret", false, "m.earned", false, "m.plain", true));
  }

  @Test
  void decimalPricesAddUpExactly() {
    Multichecker menu = open("""
        numbers: {cash: 0.3}
        items: {name: gum, lock_expression: cash >= 0.1, callables_on_pressed: cash = cash - 0.1}
        """);
    assertThat(IntStream.of(0, 0, 0, 0).mapToObj(menu::choose))
        .containsExactly(true, true, true, false);
    assertThat(keys.number("cash")).isZero();
  }
}

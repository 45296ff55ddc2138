package dev.tickstate.multichecker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.loop.Pauses;
import dev.tickstate.fsm.menu.Hit;
import dev.tickstate.fsm.menu.MenuStack;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.multichecker.ui.MulticheckerUI;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class TimedChoiceTest extends MenuFixture {
  private static final String GUARD = """
      id: m
      enabled: true
      time_limit: 5
      lines: Well?
      items:
        - {name: Talk, lines: Go on.}
        - {name: Run, lock_expression: fit, on_timeout: true, close: true}
        - {name: Silence, visible: false, on_timeout: true, callables_on_pressed: n = n + 1, lines: Mute?, goto: cell}
      ---
      id: cell
      lines: Dark.
      """;

  private void pass(int seconds) {
    menus.tick(Duration.ofSeconds(seconds));
  }

  @Test
  void timeRunsOnlyWhileTheItemsShowAndEndsInTheFirstUnlockedTimeout() {
    Multichecker guard = add(GUARD);
    pass(60);
    assertThat(guard.timeLeft()).isEmpty();
    guard.accept();
    pass(4);
    guard.choose(0);
    guard.accept();
    pass(4);
    guard.cancel();
    assertThat(guard.timeLeft()).contains(Duration.ofSeconds(1));
    pass(1);
    assertThat(guard.line()).contains(MenuLine.of("Mute?"));
    assertThat(keys.number("n")).isOne();
    guard.accept();
    assertThat(menus.openMenus()).hasToString("[cell OPEN]");
  }

  @Test
  void aSaveKeepsTheTimeLeft() {
    add(GUARD).accept();
    pass(3);
    var later = new MenuFixture();
    Multichecker guard = later.add(GUARD);
    later.menus.restore(MenuSnapshot.fromText(menus.snapshot().toText()));
    assertThat(guard.timeLeft()).contains(Duration.ofSeconds(2));
  }

  @Test
  void timeStandsStillUnderAnotherMenuAPageOrTheGamesPause() {
    Multichecker guard = add(GUARD);
    var stack = new MenuStack(menus.pauses());
    stack.add(MulticheckerUI.of(menus, Translator.none()));
    guard.accept();
    menus.menu("cell").open();
    pass(9);
    menus.menu("cell").close();
    Pauses.Hold lostFocus = menus.pauses().hold();
    pass(9);
    lostFocus.release();
    var other = new MenuFixture();
    Multichecker page = other.open("items: {name: Resume}");
    stack.add(MulticheckerUI.of(other.menus, Translator.none()));
    pass(9);
    page.close();
    stack.tick(Input.of(), Hit.NONE);
    pass(1);
    assertThat(stack.frame(5).orElseThrow().timeLeft()).hasValue(0.8);
  }

  @Test
  void withNoItemForATimeoutTheMenuJumpsOrCloses() {
    add("""
        - {id: a, time_limit: 1, goto: b, items: {name: x}}
        - {id: b, time_limit: 1, items: {name: y}}
        """).open();
    pass(1);
    assertThat(menus.openMenus()).hasToString("[b OPEN]");
    pass(1);
    assertThat(paused()).isFalse();
  }
}

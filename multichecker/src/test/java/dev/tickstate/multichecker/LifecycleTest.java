package dev.tickstate.multichecker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.loop.Pauses;
import dev.tickstate.fsm.tools.Checks;
import dev.tickstate.fsm.tools.Coverage;
import dev.tickstate.multichecker.MulticheckerConfiguration.State;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LifecycleTest extends MenuFixture {
  private static final String TWO = "items: [{name: a}, {name: b}]\n";

  @ParameterizedTest
  @EnumSource(Engine.class)
  void everyTransitionIsTakenWithThePauseHeldExactlyWhileOpen(Engine engine) {
    var fixture = new MenuFixture(engine);
    Multichecker menu =
        fixture.add("id: m\nclose_after_choice: true\nblocked_expression: busy\n" + TWO);
    Multichecker walkUp = fixture.add("id: w\nprompt_first: true\n" + TWO);
    var chart = menu.machines().get(0).chart();
    var coverage = Coverage.of(chart);
    coverage.watchAll(menu);
    coverage.watchAll(walkUp);
    BiConsumer<Runnable, State> expect = (step, state) -> {
      step.run();
      assertThat(menu.state()).isEqualTo(state);
      assertThat(fixture.paused()).isEqualTo(state == State.OPEN);
    };

    expect.accept(menu::cancel, State.DISABLED);
    expect.accept(() -> menu.setEnabled(true), State.OPEN);
    expect.accept(menu::cancel, State.PROMPTING);
    expect.accept(() -> fixture.menus.restore(fixture.menus.snapshot()), State.PROMPTING);
    expect.accept(() -> menu.setBlocked(true), State.BLOCKED);
    expect.accept(() -> menu.setBlocked(false), State.PROMPTING);
    expect.accept(menu::accept, State.OPEN);
    expect.accept(menu::accept, State.PROMPTING);
    expect.accept(menu::open, State.OPEN);
    expect.accept(() -> fixture.keys.trigger("busy"), State.BLOCKED);
    assertThat(menu.isActivated()).isFalse();
    expect.accept(() -> menu.setEnabled(false), State.DISABLED);
    expect.accept(menu::open, State.BLOCKED);
    expect.accept(() -> fixture.keys.trigger("busy"), State.PROMPTING);
    assertThat(menu.isActivated()).isTrue();
    expect.accept(menu::accept, State.OPEN);
    expect.accept(menu::dispose, State.DISPOSED);
    expect.accept(menu::dispose, State.DISPOSED);
    expect.accept(menu::open, State.DISPOSED);
    walkUp.setEnabled(true);
    assertThat(walkUp.state()).isEqualTo(State.PROMPTING);
    walkUp.setEnabled(false);
    walkUp.dispose();
    Multichecker line =
        fixture.add("id: l\ndisable_on_close: true\nclose_after_choice: true\n" + TWO);
    coverage.watch(line.machines().get(0));
    for (Runnable closing :
        List.<Runnable>of(line::cancel, line::accept, () -> line.setBlocked(true))) {
      line.open();
      assertThat(fixture.paused()).isTrue();
      closing.run();
      assertThat(line.state()).isEqualTo(State.DISABLED);
      assertThat(fixture.paused()).isFalse();
    }

    assertThat(coverage.untaken()).isEmpty();
    assertThat(Checks.run(chart)).isEmpty();
  }

  @Test
  void aPromptWithOneVisibleItemChoosesItWithoutOpening() {
    Multichecker menu = open("prompt_first: true\nitems: [{name: a, visible: false}, {name: b}]");
    menu.accept();
    assertThat(log).containsExactly("m CURRENT_ID_CHANGED b true");
  }

  @Test
  void whenEveryItemLocksOneEventSaysSoAndCancelStillWorks() {
    Multichecker menu =
        open("items: [{name: a, lock_expression: '!x'}, {name: b, lock_expression: '!x'}]");
    keys.trigger("x");
    assertThat(paused()).isTrue();
    menu.cancel();
    assertThat(log).containsExactly("m NOTHING_TO_CHOOSE", "m CLOSED");
    assertThat(paused()).isFalse();
  }

  @Test
  void withNoVisibleItemItNeitherPromptsNorOpens() {
    Multichecker menu = open(TWO);
    menu.setVisible(0, false);
    menu.setVisible(1, false);
    menu.open();
    assertThat(menu.currentId()).isEqualTo(-1);
    assertThat(menus.current()).isEmpty();
    assertThat(log).containsOnlyOnce("m CLOSED", "m NOTHING_TO_CHOOSE");

    menu.setVisible(1, true);
    assertThat(menu.state()).isEqualTo(State.PROMPTING);
    assertThat(menu.currentId()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"dispose", "block", "throw"})
  void timeRunsAgainWhateverAnActionDoes(String deed) {
    Multichecker menu = menus.add(MenuDefinition.builder("m")
        .closeAfterChoice(deed.equals("throw"))
        .item(MulticheckerItem.builder("a")
            .onPressed((own, item) -> {
              switch (deed) {
                case "dispose" -> own.dispose();
                case "block" -> own.setBlocked(true);
                default -> throw new IllegalStateException("broken");
              }
            })
            .onPressed("log('later')")
            .build())
        .build());
    menu.open();
    menu.choose(0);
    assertThat(paused()).isFalse();
    assertThat(log).containsSubsequence("later", "m CLOSED");
    assertThat(log.stream().anyMatch(line -> line.contains("ACTION_FAILED")))
        .isEqualTo(deed.equals("throw"));
  }

  @Test
  void theGameCannotReleaseTheMenusPause() {
    Multichecker menu = open(TWO);
    Pauses.Hold hold = menus.pauses().hold();
    hold.release();
    hold.release();
    assertThat(paused()).isTrue();
    menu.cancel();
    assertThat(paused()).isFalse();
  }

  @Test
  void theLastOpenedIsOnTopAndTheLastEnabledPrompts() {
    Multichecker first = add("id: first\n" + TWO);
    Multichecker second = add("id: second\ntime_stop: false\n" + TWO);
    second.open();
    first.open();
    assertThat(menus.openMenus()).containsExactly(second, first);
    first.cancel();
    assertThat(menus.current()).contains(second);
    assertThat(paused()).isFalse();
    second.cancel();
    assertThat(menus.current()).contains(first);
    first.setEnabled(false);
    assertThat(menus.current()).contains(second);
  }

  @Test
  void focusSkipsHiddenItemsButNotLockedOnes() {
    Multichecker menu = open(
        "items: [{name: a}, {name: b, visible: no}, {name: c, lock_expression: x}, {name: d}]");
    menu.moveFocus(-1);
    menu.moveFocus(1);
    menu.setVisible(1, true);
    menu.setVisible(2, false);
    menu.moveFocus(9);
    assertThat(log).containsExactly("m FOCUS_MOVED c", "m FOCUS_MOVED b", "m FOCUS_MOVED d");

    menu.setDefinition(menu.definition().toBuilder().wrap(true).timeStop(false).build());
    menu.moveFocus(1);
    assertThat(menu.currentId()).isZero();
    assertThat(paused()).isFalse();
  }

  @Test
  void aDisposedMenuRunsNothingAndItsSuccessorKeepsItsKeysAndFocus() {
    String yaml =
        "id: m\nitems: [{name: a}, {name: b, toggled: yes, callables_on_pressed: log('on')}]";
    Multichecker menu = add(yaml);
    menu.setCurrentId(1);
    menu.dispose();
    log.clear();
    keys.trigger("m.b");
    assertThat(log).isEmpty();

    Multichecker successor = add(yaml);
    assertThat(successor.currentId()).isEqualTo(1);
    assertThat(successor.isEnabled()).isFalse();
    assertThat(keys.isActive("m.b")).isTrue();
  }

  @Test
  void aConflictingLockIsRefusedAndChangesNothing() {
    add("id: other\nitems: [{name: a, uid: door, lock_expression: x}]");
    Multichecker menu = open(TWO);
    var rival = MulticheckerItem.builder("b").uid("door").availableWhen("y").build();
    assertThatIllegalArgumentException().isThrownBy(() -> menu.setItems(List.of(rival)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> menus.add(MenuDefinition.builder("new").item(rival).build()))
        .withMessageContaining("door");
    assertThat(menus.find("new")).isEmpty();
    assertThat(menu.choose(1)).isTrue();
  }
}

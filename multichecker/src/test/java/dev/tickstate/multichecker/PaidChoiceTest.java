package dev.tickstate.multichecker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.Engine;
import dev.tickstate.multichecker.file.MenuFile;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Once a choice's price is paid, the rest of it follows. */
class PaidChoiceTest extends MenuFixture {
  private static final String GATE = """
      id: gate
      enabled: true
      numbers: {gold: 8}
      blocked_expression: night
      items:
        - {name: Wait, lines: Hm.}
        - name: Pay
          lock_expression: gold >= 5
          callables_on_pressed: [gold = gold - 5, save()]
          lines: [Thanks., Go in.]
          goto: inside
      ---
      id: inside
      callables_on_opened: visits = visits + 1
      lines: Warm.
      """;

  private final List<MenuSnapshot> saves = new ArrayList<>();

  PaidChoiceTest() {
    menus.actions().function("save", () -> saves.add(menus.snapshot()));
  }

  private static List<MenuDefinition> read(String yaml) {
    return MenuFile.parse("gate.yaml", yaml).menus();
  }

  private static void assertInside(MenuSystem game) {
    for (int i = 0; i < 3 && game.find("gate").flatMap(Multichecker::line).isPresent(); i++) {
      game.menu("gate").accept();
    }
    assertThat(game.openMenus()).hasToString("[inside OPEN]");
    assertThat(game.keys().number("gold")).isEqualTo(3);
    assertThat(game.keys().number("visits")).isOne();
  }

  @ParameterizedTest
  @ValueSource(strings = {"cancel", "close", "lock", "block", "disable", "dispose"})
  void theJumpIsMadeHoweverTheReplyIsCutShort(String how) {
    Multichecker gate = add(GATE);
    gate.choose(1);
    menus.addListener(event -> saves.add(menus.snapshot()));
    switch (how) {
      case "cancel" -> gate.cancel();
      case "close" -> gate.close();
      case "lock" -> keys.setActivated("night", true);
      case "block" -> gate.setBlocked(true);
      case "disable" -> gate.setEnabled(false);
      default -> gate.dispose();
    }
    assertThat(gate.isOpen()).isFalse();
    assertInside(menus);
    for (MenuSnapshot save : saves) {
      var later = new MenuFixture(Engine.COMPILED);
      later.add(GATE);
      later.menus.restore(MenuSnapshot.fromText(save.toText()));
      assertInside(later.menus);
    }
  }

  @ParameterizedTest
  @CsvSource(delimiter = '~', textBlock = """
      name: Pay                      ~ name: Pay up
      Thanks.                        ~ Thank you.
      lines: [Thanks., Go in.]       ~ note: silent
      (?s)Pay(.*)Thanks.             ~ Bribe$1Good.
      (?s)  - name: Pay.*?inside     ~ ''
      (?s)^.*?---                    ~ ---
      expression: night              ~ expression: not night
      """)
  void theJumpIsMadeAfterAnEditThroughALoadOrAReload(String from, String to) {
    String edited = GATE.replaceFirst(from, to);
    add(GATE).choose(1);
    if (edited.contains("id: gate")) {
      for (boolean addsFirst : List.of(true, false)) {
        var later = new MenuSystem();
        read(edited).stream().filter(menu -> addsFirst).forEach(later::add);
        later.restore(MenuSnapshot.fromText(menus.snapshot().toText()));
        read(edited).stream().filter(menu -> !addsFirst).forEach(later::add);
        later.tick(Duration.ZERO);
        assertInside(later);
      }
    }
    menus.replace(read(GATE), read(edited));
    assertInside(menus);
  }

  @Test
  void aChoiceThatShutsTheMasterLockStillGetsItsReply() {
    Multichecker seer = open("""
        numbers: {gold: 5}
        blocked_expression: gold < 5
        items: {name: Ask, callables_on_pressed: gold = 0, lines: [dig, here]}
        """);
    seer.choose(0);
    menus.restore(menus.snapshot());
    seer.accept();
    assertThat(seer.line()).contains(MenuLine.of("here"));
    seer.accept();
    assertThat(seer.isOpen()).isFalse();
    assertThat(paused()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"lines: [Thanks., Go in.]", "note: silent", "lines: {text: x, condition: no_one}"})
  void aLastActionSavesTheStateAfterTheChoice(String reply) {
    add(GATE.replace("lines: [Thanks., Go in.]", reply)).choose(1);
    assertThat(saves.get(0).keys().numbers()).containsEntry("gold", 3.0);
    if (reply.contains("Thanks")) {
      assertThat(saves).containsExactly(menus.snapshot());
    }
    menus.restore(MenuSnapshot.fromText(saves.get(0).toText()));
    assertInside(menus);
  }

  @Test
  void aLoadDuringAReplyOwesNothingOfTheAbandonedChoice() {
    Multichecker gate = add(GATE);
    MenuSnapshot before = menus.snapshot();
    gate.choose(1);
    menus.restore(before);
    menus.tick(Duration.ZERO);
    gate.cancel();
    assertThat(menus.openMenus()).isEmpty();
  }

  @Test
  void aLineWithAFalseConditionThatTakesTheSavedPlaceIsSkipped() {
    open("lines: [a, b, c]").accept();
    var later = new MenuFixture();
    Multichecker menu = later.open("lines: [a, {text: secret, condition: knows}, bb, c]");
    later.menus.restore(menus.snapshot());
    assertThat(menu.line()).contains(MenuLine.of("bb"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[{id: a, goto: b}, {id: b, goto: a}]",
        "[{id: a, goto: b, lines: x}, {id: b, goto: a, lines: y}]",
        "{id: a, goto: a, items: {name: t, once: yes, hide_when_locked: yes}}",
        "{id: a, goto: a, lines: x, items: {name: t, once: yes, hide_when_locked: yes, lines: y}}",
        "{id: a, goto: a, lines: x, callables_on_opened: n = n + 1}"
      })
  void aRingOfJumpsEnds(String yaml) {
    add(yaml).open();
    for (int i = 0; i < 3; i++) {
      menus.restore(MenuSnapshot.fromText(menus.snapshot().toText()));
      menus.current().ifPresent(Multichecker::accept);
    }
    assertThat(menus.current()).isEmpty();
    assertThat(paused()).isFalse();
  }

  @Test
  void aJumpMayComeBackToAMenuThatNowHasItems() {
    Multichecker hub = add("""
        - {id: hub, goto: intro, items: {name: t, lock_expression: met, hide_when_locked: yes}}
        - {id: intro, goto: hub, callables_on_opened: met = true}
        """);
    hub.open();
    assertThat(menus.openMenus()).containsExactly(hub);
  }

  @Test
  void noErrorLeavesAPauseHeld() {
    Multichecker ring = add("""
        - {id: a, lines: x, callables_on_opened: goto_menu('b')}
        - {id: b, lines: y, callables_on_opened: goto_menu('a')}
        - {id: c, lines: z, callables_on_opened: fail()}
        """);
    menus.actions().function("fail", () -> {
      throw new AssertionError("no");
    });
    assertThatIllegalStateException().isThrownBy(ring::open).withMessageContaining("keep setting");
    assertThat(paused()).isFalse();
    assertThatThrownBy(menus.menu("c")::open).hasMessage("no");
    assertThat(paused()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void whatTheGameBlocksOrUnblocksIsSaved(boolean written) {
    Multichecker menu = open("blocked: " + written + "\nitems: {name: a}");
    menu.setBlocked(!written);
    String save = menus.snapshot().toText();
    menus.restore(MenuSnapshot.empty());
    assertThat(menu.isBlocked()).isEqualTo(written);
    menus.restore(MenuSnapshot.fromText(save));
    assertThat(menu.isBlocked()).isEqualTo(!written);
  }

  @Test
  void anEditOfBlockedOrEnabledApplies() {
    List<MenuDefinition> off = read("id: m\nitems: {name: a}");
    Multichecker menu = menus.add(off.get(0));
    menus.replace(off, read("id: m\nenabled: true\nitems: {name: a}"));
    assertThat(menu.isOpen()).isTrue();
    menu.setBlocked(false);
    menus.replace(off, read("id: m\nenabled: true\nblocked: true\nitems: {name: a}"));
    assertThat(menu.isBlocked()).isTrue();
    menus.replace(off, off);
    assertThat(menu.isBlocked() || menu.isEnabled()).isFalse();
  }

  @Test
  void thePlayersNumberOutlivesASpellAsAConstantAlsoInASave() {
    List<MenuDefinition> number = read("id: m\nnumbers: {gold: 5}");
    menus.add(number.get(0));
    keys.setNumber("gold", 900);
    menus.replace(number, read("id: m\nconstants: {gold: 5}"));
    assertThat(keys.number("gold")).isEqualTo(5);
    menus.restore(MenuSnapshot.fromText(menus.snapshot().toText()));
    menus.replace(number, number);
    assertThat(keys.number("gold")).isEqualTo(900);
  }
}

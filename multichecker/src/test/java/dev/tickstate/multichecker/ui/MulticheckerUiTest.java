package dev.tickstate.multichecker.ui;

import static dev.tickstate.fsm.input.MenuCommand.ATTACK;
import static dev.tickstate.fsm.input.MenuCommand.BACK;
import static dev.tickstate.fsm.input.MenuCommand.MOVE_EAST;
import static dev.tickstate.fsm.input.MenuCommand.MOVE_NORTH;
import static dev.tickstate.fsm.input.MenuCommand.MOVE_SOUTH;
import static dev.tickstate.fsm.input.MenuCommand.MOVE_SOUTH_WEST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Command;
import dev.tickstate.fsm.input.Device;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.InputEvent;
import dev.tickstate.fsm.input.InputTracker;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.menu.MenuFrame;
import dev.tickstate.fsm.menu.MenuRow;
import dev.tickstate.fsm.text.Translations;
import dev.tickstate.multichecker.MenuFixture;
import dev.tickstate.multichecker.Multichecker;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MulticheckerUiTest extends MenuFixture {
  private static final String EIGHT = IntStream.range(0, 8)
      .mapToObj(i -> "{name: i" + i + "}")
      .collect(Collectors.joining(", ", "items: [", "]"));

  private final Translations texts = new Translations(Locale.ENGLISH);
  private final MulticheckerUI ui = MulticheckerUI.of(menus, texts);

  private void hold(Key key, int millis, int ticksPerSecond) {
    InputTracker tracker = new InputTracker(ticksPerSecond);
    tracker.accept(InputEvent.press(key));
    for (int tick = 0; tick <= millis * ticksPerSecond / 1000; tick++) {
      ui.tick(tracker.tick(Bindings.menu()));
    }
  }

  private List<ItemView> items() {
    return ui.view().orElseThrow().items();
  }

  @Test
  void threeAcceptsInOneFrameBuyOnceAndSpareTheMenuBeneath() {
    add("id: beneath\nenabled: yes\nitems: {name: a, callables_on_pressed: gold = 0}");
    open(
        "numbers: {gold: 30}\nitems: {name: buy, callables_on_pressed: [gold = gold - 10, disable_menu()]}");
    assertThat(ui.tick(Input.of(ATTACK, ATTACK, ATTACK))).isTrue();
    assertThat(keys.number("gold")).isEqualTo(20);
  }

  @Test
  void holdingAcceptAtAPromptOnlyOpens() {
    open("prompt_first: yes\n" + EIGHT);
    assertThat(ui.tick(Input.of(MOVE_EAST, BACK))).isFalse();
    hold(Key.ENTER, 2000, 60);
    assertThat(log).containsExactly("m OPENED");
  }

  @ParameterizedTest
  @ValueSource(ints = {20, 30, 60, 240})
  void holdingNextFor650MillisecondsMovesFourTimes(int ticksPerSecond) {
    Multichecker menu = open(EIGHT);
    hold(Key.RIGHT, 650, ticksPerSecond);
    assertThat(menu.currentId()).isEqualTo(4);
  }

  @Test
  void aGridMovesInReadingOrderAndByColumn() {
    Multichecker menu = open("columns: 3\n" + EIGHT);
    List<Integer> trail = new ArrayList<>();
    for (Command move :
        List.of(MOVE_NORTH, MOVE_EAST, MOVE_EAST, MOVE_SOUTH, MOVE_SOUTH, MOVE_SOUTH, MOVE_NORTH)) {
      ui.tick(Input.of(move));
      trail.add(menu.currentId());
    }
    assertThat(trail).containsExactly(0, 1, 2, 5, 7, 7, 4);
    assertThat(items().get(5)).extracting(ItemView::row, ItemView::column).containsExactly(1, 2);
  }

  @Test
  void scrollingFollowsTheFocusAsLittleAsItCan() {
    open("layout: vertical\n" + EIGHT);
    ui.tick(Input.of(MOVE_SOUTH_WEST));
    ui.frame(3);
    ui.tick(Input.of(MOVE_NORTH, MOVE_NORTH, MOVE_NORTH));
    ui.view();
    MenuFrame frame = ui.frame(3).orElseThrow();
    assertThat(frame.rows()).extracting(MenuRow::id).containsExactly(4, 5, 6);
    assertThat(List.of(frame.rowsBefore(), frame.rowsAfter())).containsExactly(4, 1);
  }

  @Test
  void textsFollowTheLanguageAndAMissingOneShowsItsKey() {
    texts
        .add(Locale.ENGLISH, Map.of("buy", "Buy for {0}", "leave", "Leave"))
        .add(Locale.GERMAN, Map.of("buy", "Für {0} kaufen"));
    open(
        "numbers: {price: 1250.5}\ncurrent_id: 1\nitems: [{name: buy, arguments: price}, {name: leave}]");
    assertThat(items())
        .extracting(item -> item.label().plain())
        .containsExactly("Buy for 1,250.5", "Leave");
    texts.setLanguage(Locale.GERMAN);
    assertThat(items())
        .extracting(item -> item.label().plain())
        .containsExactly("Für 1.250,5 kaufen", "leave");
    assertThat(items().get(1).isFocused()).isTrue();
  }

  @Test
  void aLockIsExplainedInThePlayersWords() {
    texts.add(
        Locale.ENGLISH,
        Map.of("number.gold", "coins", "key.cursed", "a curse", "greet", "Say hello"));
    keys.trigger("cursed");
    open("""
        items:
          - {name: greet}
          - {name: a, lock_expression: m.greet & gold >= 50 & !cursed}
          - {name: b, lock_expression: x, locked_reason: "Come back with {0}", arguments: [3 * 4]}
          - {name: c, lock_expression: "false", note: "{0}", arguments: broken()}
        """);
    assertThat(items())
        .extracting(ItemView::lockedReason)
        .containsExactly(
            "", "Needs: Say hello, coins at least 50, not a curse", "Come back with 12", "Locked");
    assertThat(items().get(3).note().plain()).isEqualTo("<broken()?>");
  }

  @Test
  void thePromptFollowsTheDevice() {
    open("prompt_first: yes\nprompt_desc: Talk\n" + EIGHT);
    assertThat(ui.view().orElseThrow().focusAsText()).isEqualTo("Enter: Talk");
    ui.tick(Input.of().withDevice(Device.GAMEPAD));
    assertThat(ui.view().orElseThrow().hints().get(0).glyph()).isEqualTo("(A)");
    ui.setShowed(true);
    assertThat(paused()).isTrue();
  }

  @Test
  void aPinnedMenuShowsBeneathAnotherButTakesNoInput() {
    Multichecker pinned = open(EIGHT);
    add("id: top\nenabled: yes\n" + EIGHT);
    ui.setMultichecker(pinned);
    assertThat(ui.tick(Input.of(ATTACK))).isFalse();
    assertThat(ui.view().map(MenuView::menu)).contains(pinned);
  }

  @Test
  void apostrophesSurviveInTextsWithArguments() {
    texts.add(Locale.ENGLISH, Map.of("dear", "You can't pay {0}"));
    open("""
        items:
          - name: Bram's sword
            note: "It''s {0}, or '{'$1'}'"
            description: dear
            arguments: 1500
        """);
    assertThat(items().get(0))
        .extracting(ItemView::label, ItemView::note, ItemView::description)
        .map(String::valueOf)
        .containsExactly("Bram's sword", "It's 1,500, or {$1}", "You can't pay 1,500");
  }
}

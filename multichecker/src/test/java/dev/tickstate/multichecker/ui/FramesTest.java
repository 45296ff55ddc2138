package dev.tickstate.multichecker.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.input.Pointer;
import dev.tickstate.fsm.menu.Hit;
import dev.tickstate.fsm.menu.MenuFrame;
import dev.tickstate.fsm.menu.MenuRow;
import dev.tickstate.fsm.text.CellGrid;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.multichecker.MenuFixture;
import dev.tickstate.multichecker.Multichecker;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FramesTest extends MenuFixture {
  private static final Input CLICK = Input.of().withPointer(new Pointer(0, 0, false, true, 0));
  private static final String SHOP = """
      title: Shop
      layout: vertical
      items:
        - {name: Sword, note: 50 g, lock_expression: gold >= 50, description: Sharp.}
        - {name: Music, toggled: yes, initially_on: yes, timer: 3}
        - {name: Volume, value: {number: v, max: 10, initial: 4}}
      """;

  private final Set<String> worded = new HashSet<>();
  private final MulticheckerUI ui = MulticheckerUI.of(menus, (key, arguments) -> {
    worded.add(key);
    return Translator.none().translate(key, arguments);
  });

  private MenuFrame frame() {
    return ui.frame(5).orElseThrow();
  }

  @Test
  void aFrameHasEveryStateAndValue() {
    open(SHOP);
    assertThat(frame().rows())
        .extracting(
            MenuRow::kind, row -> row.note() + "" + row.value(), MenuRow::isLocked, MenuRow::isOn)
        .containsExactly(
            tuple(MenuRow.Kind.BUTTON, "50 g", true, false),
            tuple(MenuRow.Kind.TOGGLE, "3 s", false, true),
            tuple(MenuRow.Kind.VALUE, "4", false, false));
    assertThat(frame().rows().get(2).fraction()).hasValue(0.4);
    assertThat(frame().detail()).hasToString("Sharp.");
    assertThat(frame().reason()).hasToString("Needs: gold at least 50");
  }

  @Test
  void theFrameIsTheSameObjectUntilThePictureChanges() {
    open("time_stop: no\n" + SHOP);
    MenuFrame first = frame();
    menus.tick(Duration.ofMillis(500));
    keys.setNumber("gold", 10);
    assertThat(frame()).isSameAs(first);
    menus.tick(Duration.ofMillis(500));
    assertThat(frame()).isNotSameAs(first);
  }

  @Test
  void clicksOpenSlideStepAndClose() {
    Multichecker menu = open("prompt_first: yes\n" + SHOP);
    assertThat(frame().isPrompt()).isTrue();
    ui.tick(CLICK, frame().hints().get(0).hit());
    ui.tick(CLICK, new Hit.Slide(2, 1));
    assertThat(keys.number("v")).as("after a hit on a menu not yet seen").isEqualTo(4);
    frame();
    ui.tick(CLICK, new Hit.Slide(2, 0.83));
    ui.tick(CLICK, new Hit.Step(2, -1));
    assertThat(keys.number("v")).isEqualTo(7);
    ui.tick(CLICK, frame().hints().get(1).hit());
    assertThat(menu.isOpen()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"vertical", "horizontal"})
  void aDrawingOfAThousandLockedItemsWordsOnlyThoseNearTheFocus(String layout) {
    open(IntStream.range(0, 1000)
        .mapToObj(i -> "{name: i" + i + ", lock_expression: gold > " + i + "}")
        .collect(Collectors.joining(", ", "layout: " + layout + "\nitems: [", "]")));
    ui.tick(Input.of(MenuCommand.MOVE_SOUTH_WEST));
    CellGrid screen = new CellGrid(80, 25);
    CellMenuRenderer.of(ui).draw(screen, Theme.MIDNIGHT);
    assertThat(screen.toString()).contains("► × i999", "Needs: gold above 999");
    assertThat(worded).filteredOn(key -> key.startsWith("i")).hasSizeLessThanOrEqualTo(25);
    assertThat(frame().rowsBefore()).isEqualTo(995);
  }
}

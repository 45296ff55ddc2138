package dev.tickstate.multichecker.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.menu.MenuFrame;
import dev.tickstate.fsm.text.CellGrid;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.multichecker.MenuFixture;
import dev.tickstate.multichecker.Multichecker;
import org.junit.jupiter.api.Test;

class DialogueViewTest extends MenuFixture {
  private final Multichecker menu = open("""
      cancellable: false
      arguments: 5
      lines: [{Guard: "The toll is {0}.", tags: stern}, Well?]
      items: [{name: Pay}, {name: Run}]
      """);
  private final MulticheckerUI ui = MulticheckerUI.of(menus, Translator.none());

  private String screen() {
    var grid = new CellGrid(40, 10);
    CellMenuRenderer.of(ui).draw(grid, Theme.MIDNIGHT);
    return grid.toString();
  }

  @Test
  void aLineShowsAloneAndTheLastOneStaysAboveTheItems() {
    MenuFrame frame = ui.frame(5).orElseThrow();
    assertThat(frame.speaker() + frame.line() + frame.tags())
        .isEqualTo("GuardThe toll is 5.[stern]");
    assertThat(frame.rows()).isEmpty();
    assertThat(frame.hints()).extracting(MenuFrame.Hint::label).containsExactly("Continue");
    assertThat(screen())
        .contains("Guard", "The toll is 5.", "Continue")
        .doesNotContain("Pay", "Close");

    ui.tick(Input.of(MenuCommand.ATTACK));
    ui.tick(Input.of(MenuCommand.ATTACK));
    assertThat(screen()).contains("Well?", "► Pay", "Choose");
  }

  @Test
  void onlyAcceptDoesAnythingWhileALineWaits() {
    for (MenuCommand command : MenuCommand.values()) {
      if (command != MenuCommand.ATTACK) {
        assertThat(ui.tick(Input.of(command))).isTrue();
      }
    }
    ui.scrollRows(1);
    ui.point(1);
    assertThat(log).isEmpty();
    assertThat(menu.line().orElseThrow().speaker()).isEqualTo("Guard");
  }

  @Test
  void acceptScrollsThroughALineThatDoesNotFitBeforeMovingPastIt() {
    Multichecker tale =
        add("id: tale\nenabled: yes\nlines: ['" + "word ".repeat(70) + "end', Bye]");
    assertThat(screen()).contains("▼").doesNotContain("end");
    ui.tick(Input.of(MenuCommand.ATTACK));
    assertThat(screen()).contains("end");
    ui.tick(Input.of(MenuCommand.ATTACK));
    assertThat(tale.line().orElseThrow().text()).isEqualTo("Bye");
  }

  @Test
  void aScreenReaderGetsTheLineAndTheFocusedRowWithItsState() {
    assertThat(ui.view().orElseThrow().linesAsText()).containsExactly("Guard: The toll is 5.");
    add("""
        id: options
        enabled: yes
        items: [{name: Music, toggled: yes, description: Songs, lock_expression: gold >= 2}]
        """);
    assertThat(ui.view().orElseThrow().focusAsText())
        .isEqualTo("Music, off, Songs, Needs: gold at least 2");
  }
}

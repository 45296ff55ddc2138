package dev.tickstate.multichecker.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.text.CellGrid;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.multichecker.MenuFixture;
import dev.tickstate.multichecker.MenuLine;
import dev.tickstate.multichecker.Multichecker;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReadingTest extends MenuFixture {
  private final Multichecker guard = open("""
      lines: [Guard: "Ha\\U0001F600lt!", Rain.]
      items:
        - {name: Hello, lines: [Guard: Hm., {text: New., condition: met}]}
      """);
  private final MulticheckerUI ui = MulticheckerUI.of(menus, Translator.none());
  private final CellMenuRenderer renderer = CellMenuRenderer.of(ui);

  private void tick(int millis, MenuCommand... commands) {
    menus.tick(Duration.ofMillis(millis));
    renderer.tick(Input.of(commands));
  }

  private String shown() {
    return ui.frame(5).orElseThrow().revealedLine();
  }

  private String screen(int columns, int rows) {
    var grid = new CellGrid(columns, rows);
    renderer.draw(grid, Theme.MIDNIGHT);
    return grid.toString();
  }

  @Test
  void aLineAppearsLetterByLetterAndAcceptCompletesIt() {
    ui.reading().setLettersPerSecond(10);
    assertThat(shown()).isEmpty();
    tick(300);
    assertThat(shown()).isEqualTo("Ha😀");
    tick(0, MenuCommand.ATTACK);
    assertThat(shown()).isEqualTo("Ha😀lt!");
    tick(0, MenuCommand.ATTACK);
    tick(100);
    assertThat(shown()).isEqualTo("R");
    tick(400, MenuCommand.ATTACK);
    assertThat(shown()).isEqualTo("Rain.");
    assertThat(guard.visibleIds()).hasSize(1);
  }

  @Test
  void linesAdvanceByThemselvesAfterTheVoiceButChoicesDoNot() {
    ui.reading().setAutoAdvancing(true);
    ui.reading().waitWhile(() -> keys.isActive("voice"));
    tick(1299);
    assertThat(shown()).startsWith("Ha");
    tick(1);
    keys.setActivated("voice", true);
    tick(9000);
    assertThat(guard.line()).contains(MenuLine.of("Rain."));
    keys.setActivated("voice", false);
    tick(0);
    tick(9000);
    assertThat(guard.visibleIds()).hasSize(1);
  }

  @Test
  void aMenuThatAdvancesByItselfShowsEveryPageOfALongLine() {
    add("id: bark\nauto_advance: 1\nlines: " + "word ".repeat(30) + "last").open();
    StringBuilder seen = new StringBuilder();
    for (int i = 0; i < 100 && menus.menu("bark").isOpen(); i++) {
      seen.append(screen(30, 5));
      tick(1000);
    }
    assertThat(seen).contains("last");
    assertThat(menus.menu("bark").isOpen()).isFalse();
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"ATTACK", "BACK", "MENU"})
  void otherKeysLeaveALineWithNoChoicesAsItIs(MenuCommand command) {
    add("id: bark\nlines: Halt!").open();
    tick(0, command);
    assertThat(shown()).isEqualTo("Halt!");
  }

  @Test
  void skippingStopsAtAChoiceAndAtANewLine() {
    ui.reading().offerControls(true);
    assertThat(screen(70, 6)).contains("2 Auto").doesNotContain("Skip", "History");
    IntStream.range(0, 4).forEach(i -> tick(0, MenuCommand.ATTACK));
    guard.close();
    guard.open();
    keys.setActivated("met", true);
    assertThat(screen(70, 6)).contains("1 History", "3 Skip");
    tick(0, MenuCommand.ACTION_3);
    IntStream.range(0, 5).forEach(i -> tick(0));
    assertThat(guard.visibleIds()).hasSize(1);
    tick(0, MenuCommand.ATTACK);
    assertThat(shown()).isEqualTo("Hm.");
    ui.reading().setSkipping(true);
    IntStream.range(0, 5).forEach(i -> tick(0));
    assertThat(guard.line().orElseThrow().text()).isEqualTo("New.");
    assertThat(ui.reading().isSkipping()).isFalse();
  }

  @Test
  void theBacklogOpensAtItsEndScrollsAndStopsTheLine() {
    ui.reading().offerControls(true);
    ui.reading().setAutoAdvancing(true);
    IntStream.range(0, 21).forEach(i -> tick(0, MenuCommand.ATTACK));
    tick(0, MenuCommand.ACTION_1);
    assertThat(screen(40, 6)).contains("History", "Hello", "Hm.").doesNotContain("Rain.");
    tick(9000, MenuCommand.MOVE_NORTH_WEST);
    assertThat(screen(40, 6)).contains("Guard", "Rain.");
    tick(0, MenuCommand.BACK);
    tick(0);
    assertThat(guard.line()).contains(MenuLine.of("Guard", "Hm."));
    assertThat(screen(40, 6)).doesNotContain("Hello");
  }

  @Test
  void theManualsSettings() {
    ui.reading().setLettersPerSecond(40);
    ui.reading().offerControls(true);

    tick(50);
    assertThat(screen(70, 6)).contains("Ha", "Auto").doesNotContain("lt!");
  }
}

package dev.tickstate.fsm.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.tickstate.fsm.Subscription;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.InputEvent;
import dev.tickstate.fsm.input.InputTracker;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.input.PadControl;
import dev.tickstate.fsm.input.Pointer;
import dev.tickstate.fsm.loop.Pauses;
import dev.tickstate.fsm.menu.CellRenderer;
import dev.tickstate.fsm.menu.Hit;
import dev.tickstate.fsm.menu.MenuStack;
import dev.tickstate.fsm.text.CellGrid;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.file.MenuFile;
import dev.tickstate.multichecker.ui.MulticheckerUI;
import dev.tickstate.pagesets.MenuPage;
import dev.tickstate.pagesets.Navigator;
import dev.tickstate.pagesets.PageEvent;
import dev.tickstate.pagesets.PageMenus;
import dev.tickstate.pagesets.PageSet;
import dev.tickstate.pagesets.PageTree;
import dev.tickstate.pagesets.StaticPage;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * The stack needs no libGDX, but this is the one library that is tested with both kinds of menu.
 */
class MenuStackTest {
  private static final String MENUS = """
      - {id: shop, title: Shop, prompt_first: yes, layout: vertical, items: [{name: Hat}, {name: Map}]}
      - {id: bag, title: Bag, disable_on_close: yes, items: [{name: Help, callables_on_pressed: help()}]}
      - {id: radio, title: Radio, time_stop: no, items: [{name: Hush}]}
      """;

  private final Pauses pauses = new Pauses();
  private final InputTracker tracker = new InputTracker(60);
  private final MenuSystem menus = new MenuSystem();
  private final CellGrid screen = new CellGrid(50, 12);
  private final List<String> log = new ArrayList<>();
  private final PageMenus pages = PageMenus.of(tree(), Translator.none());
  private final MenuStack stack = new MenuStack(pauses);
  private final CellRenderer renderer = new CellRenderer(stack);
  private final Subscription talking = stack.add(MulticheckerUI.of(menus, Translator.none()));

  MenuStackTest() {
    stack.add(pages);
    menus.actions().function("help", () -> pages.open("help"));
    MenuFile.parse("menus.yaml", MENUS).menus().forEach(menus::add);
  }

  private PageTree tree() {
    return PageTree.of(
        PageSet.builder("title")
            .page(MenuPage.of("Title").sub("Help", "help"))
            .staysOpen()
            .build(),
        PageSet.builder("pause")
            .livePage(answers -> MenuPage.of("Paused")
                .line("Gold " + (int) menus.keys().number("gold"))
                .action("Bag", () -> menus.menu("bag").open())
                .action("Crash", () -> {
                  pages.closeAll();
                  throw new IllegalStateException("crashed");
                }))
            .build(),
        PageSet.builder("help")
            .page(StaticPage.of("Help"))
            .input(answers -> {
              log.add("entered");
              return answers;
            })
            .output(answers -> log.add("read"))
            .build());
  }

  private String shown() {
    screen.clear();
    renderer.draw(screen, Theme.MIDNIGHT);
    return screen.toString();
  }

  private boolean tick() {
    return renderer.tick(tracker.tick(Bindings.menu()));
  }

  private String tap(Control control) {
    tracker.accept(InputEvent.press(control));
    tracker.accept(InputEvent.release(control));
    tick();
    return shown();
  }

  @Test
  void menusOfBothKindsInterleaveAndCloseInTheOrderOpened() {
    menus.menu("shop").open();
    tap(Key.DOWN);
    pages.open("pause");
    assertThat(shown()).contains("Paused").doesNotContain("Shop");
    assertThat(tap(Key.ENTER)).contains("─ Bag ─");
    assertThat(tap(Key.ENTER)).contains("Press any key");
    assertThat(tap(Key.ESCAPE)).contains("─ Bag ─");
    assertThat(tap(Key.ESCAPE)).contains("Paused", "Backspace Back");
    assertThat(tap(Key.ESCAPE)).contains("► Map");
    assertThat(pauses.isPaused()).isTrue();
    assertThat(tap(Key.ESCAPE)).contains("Enter  Shop");
    assertThat(pauses.isPaused()).isFalse();
  }

  @Test
  void theManualsExampleShowsTheMenuOpenedLast() {
    PageTree tree = tree();
    Translator texts = Translator.none();
    Input input = Input.of();

    MenuStack stack = new MenuStack(pauses);
    PageMenus pages = PageMenus.of(tree, texts);
    stack.add(pages);
    stack.add(MulticheckerUI.of(menus, texts));
    CellRenderer renderer = new CellRenderer(stack);

    pages.open("pause");
    menus.menu("bag").open();

    boolean taken = renderer.tick(input); // once a tick, paused or not
    renderer.draw(screen, Theme.MIDNIGHT); // once a frame

    assertThat(taken).isTrue();
    assertThat(pauses.isPaused()).isTrue();
    assertThat(renderer.shown().orElseThrow().linesAsText()).containsExactly("Bag");
    pages.closeAll();
    menus.menu("bag").close();
    renderer.draw(screen, Theme.MIDNIGHT);
    assertThat(renderer.shown()).isEmpty();
  }

  @Test
  void thePressThatClosesTheLastMenuIsNotTheGamesAndAPromptLeavesItTheRest() {
    menus.menu("shop").setEnabled(true);
    pages.open("pause");
    tracker.accept(InputEvent.press(Key.ESCAPE));
    assertThat(tick()).isTrue();
    tracker.accept(InputEvent.press(Key.LEFT));
    assertThat(tick()).isFalse();
    assertThat(stack.isOpen()).isFalse();
    assertThat(tap(Key.ENTER)).contains("Hat");
  }

  @Test
  void aMenuThatDoesNotStopTimeTakesInputButHoldsNoPause() {
    menus.menu("radio").open();
    assertThat(tick()).isTrue();
    assertThat(pauses.isPaused()).isFalse();
  }

  @Test
  void neitherAFailureNorARemovedSourceLeavesThePauseHeld() {
    pages.open("pause");
    tap(Key.DOWN);
    assertThatIllegalStateException().isThrownBy(() -> tap(Key.ENTER)).withMessage("crashed");
    assertThat(pauses.isPaused()).isFalse();
    menus.menu("shop").open();
    assertThat(stack.isOpen()).isTrue();
    talking.close();
    assertThat(pauses.isPaused()).isFalse();
  }

  @Test
  void aMoveHeldInPlayDoesNotRunThroughTheMenuThatOpens() {
    tracker.accept(InputEvent.press(Key.DOWN));
    tick();
    pages.open("pause");
    for (int i = 0; i < 60; i++) {
      shown();
      tick();
    }
    assertThat(shown()).contains("► Bag");
  }

  @Test
  void aClickCannotReachAMenuThatHasNotBeenDrawn() {
    pages.open("pause");
    shown();
    menus.menu("shop").open();
    stack.tick(Input.of().withPointer(new Pointer(0, 0, false, true, 0)), new Hit.Row(0));
    assertThat(menus.keys().isActivated("shop.Hat")).isFalse();
  }

  @Test
  void anUncoveredPageIsBuiltAgainAndANewMenuNamesThePadAtOnce() {
    pages.open("pause");
    assertThat(tap(PadControl.SOUTH)).contains("(A) Choose");
    menus.keys().setNumber("gold", 7);
    assertThat(tap(Key.ESCAPE)).contains("Gold 7", "Enter Select");
  }

  @Test
  void aSetClosesWhenCompletedAndRunsEachRoutineOnce() {
    Navigator help = pages.open("help");
    assertThat(pages.open("help")).isSameAs(help);
    assertThat(tap(Key.ENTER)).isBlank();
    assertThat(help.send(PageEvent.NEXT)).isFalse();
    assertThat(log).containsExactly("entered", "read");
  }

  @Test
  void aTitleStaysOpenUntilTheGameClosesIt() {
    pages.addListener((set, completed) -> log.add("left " + set));
    pages.open("title");
    assertThat(tap(Key.ESCAPE)).contains("Title").doesNotContain("Back");
    pages.closeAll();
    assertThat(stack.isOpen()).isFalse();
    assertThat(log).containsExactly("left title");
  }
}

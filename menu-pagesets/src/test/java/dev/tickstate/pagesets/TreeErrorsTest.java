package dev.tickstate.pagesets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.MenuCommand;
import java.util.List;
import org.junit.jupiter.api.Test;

class TreeErrorsTest {
  private final Question<Integer> number = Question.of("number");

  private static void assertRefused(Page<?> page, String problem) {
    assertThatThrownBy(() -> PageTree.of(PageSet.of("title", StaticPage.of("Intro"), page)))
        .isInstanceOfSatisfying(PageSetException.class, fault -> {
          assertThat(fault.set()).isEqualTo("title");
          assertThat(fault.page()).hasValue(1);
        })
        .hasMessageStartingWith("Set 'title', page 2 ('Bad'): " + problem);
  }

  private PromptPage<Integer> prompt() {
    return PromptPage.of(number, "Bad").choice(Item.of("one").withCommand(MenuCommand.ACTION_1), 1);
  }

  @Test
  void anUnknownTargetIsNamedWithTheSetsThatExist() {
    assertRefused(
        MenuPage.of("Bad").sub("Go", "opts"),
        "SUB names the unknown set 'opts'; the tree has [title]");
    assertRefused(MenuPage.of("Bad").switchTo("Go", "opts"), "SWITCH names the unknown set 'opts'");
    assertRefused(
        StaticPage.of("Bad").bind(MenuCommand.ACTION_1, PageEvent.sub("opts")), "SUB names");
  }

  @Test
  void navigationCommandsCannotBeBoundOnPromptsAndMenus() {
    for (MenuCommand command : List.of(MenuCommand.MENU, MenuCommand.BACK)) {
      assertRefused(
          MenuPage.of("Bad").item(Item.of("x").withCommand(command), PageEvent.HOME),
          command + " has a fixed meaning");
      assertRefused(prompt().clearWith(command), command + " has a fixed meaning");
    }
    assertRefused(
        prompt().choice(Item.of("two").withCommand(MenuCommand.ATTACK), 2),
        "ATTACK has a fixed meaning");
  }

  @Test
  void aCommandCannotBeBoundTwice() {
    assertRefused(
        prompt().choice(Item.of("two").withCommand(MenuCommand.ACTION_1), 2),
        "ACTION_1 is bound twice");
    assertRefused(prompt().clearWith(MenuCommand.ACTION_1), "ACTION_1 is bound twice");
    assertRefused(
        StaticPage.of("Bad").ignore(MenuCommand.BACK).bind(MenuCommand.BACK, PageEvent.HOME),
        "BACK is bound twice");
  }

  @Test
  void aPageThatCouldNotBeUsedIsRefused() {
    assertRefused(MenuPage.of("Bad"), "it has nothing to choose");
    assertRefused(prompt().byDefault(2), "the default '2' is not an answer");
    assertRefused(
        TextPage.of(Question.of("name"), "Bad").maxLength(2).byDefault("Ada"), "the default 'Ada'");
    assertRefused(
        MenuPage.of("Bad").item(Item.of("x"), PageEvent.choice(1)), "CHOICE needs a question");
  }

  @Test
  void emptySetsAndRepeatedNamesAreRefused() {
    assertThatThrownBy(() -> PageSet.of("void")).hasMessage("Set 'void': it is empty; add a page");
    assertThatThrownBy(() -> PageTree.of(PageSet.of("a", prompt()), PageSet.of("a", prompt())))
        .hasMessageContaining("Set 'a': two sets");
    assertThatThrownBy(() -> PageSet.of("a", prompt(), prompt()))
        .hasMessageContaining("page 2 ('Bad'): an earlier page also asks 'number'");
    assertThatThrownBy(() -> PageSet.builder("a").output(any -> {}).output(any -> {}))
        .hasMessageContaining("output routine already");
  }

  @Test
  void anUnsoundLiveSetIsRefusedWhenEnteredAndTheMenuStays() {
    var player = new Player(
        Engine.SPRING,
        PageSet.of("title", StaticPage.of("Title")),
        PageSet.builder("none").livePages(any -> List.of()).build(),
        PageSet.builder("lost")
            .livePage(any -> MenuPage.of("Bad").sub("Go", "nowhere"))
            .build());
    assertThatThrownBy(() -> player.menus.send(PageEvent.sub("none")))
        .hasMessageContaining("Set 'none': its live data gave no page");
    assertThatThrownBy(() -> player.menus.send(PageEvent.sub("lost")))
        .hasMessageContaining("Set 'lost', page 1 ('Bad')");
    assertThatThrownBy(() -> player.menus.send(PageEvent.sub("typo")))
        .hasMessageContaining("Set 'typo': the tree has no such set");
    assertThat(player.menus.path()).containsExactly("title");
  }

  @Test
  void changingAPageLaterDoesNotReachItsSet() {
    PromptPage<Integer> page = prompt();
    var player = Player.on(page);
    page.choice("two", 2).line("late");
    assertThat(player.view().options()).hasSize(1);
    assertThat(player.view().text()).isEmpty();
  }
}

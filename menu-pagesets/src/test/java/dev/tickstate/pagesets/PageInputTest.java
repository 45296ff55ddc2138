package dev.tickstate.pagesets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.InputEvent;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.input.MouseButton;
import dev.tickstate.fsm.input.PadControl;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PageInputTest {
  private final Question<String> pet = Question.of("pet");
  private final List<String> picked = new ArrayList<>();

  private PromptPage<String> pets() {
    return PromptPage.of(pet, "Pet").choices(List.of("cat", "dog", "eel"), name -> name);
  }

  private MenuPage menu(List<String> labels) {
    MenuPage page = MenuPage.of("Menu");
    labels.forEach(label -> page.action(label, () -> picked.add(label)));
    return page;
  }

  private MenuPage levels(int count) {
    return menu(IntStream.rangeClosed(1, count)
        .mapToObj(number -> "Level " + number + ".")
        .toList());
  }

  private static Player reading() {
    return Player.on(StaticPage.of("A"), StaticPage.of("B"), StaticPage.of("C")).tap(Key.ENTER);
  }

  @Test
  void aStaticPageHasTheUsualMapping() {
    assertThat(reading().tap(Key.LEFT).header()).isEqualTo("A");
    assertThat(reading().tap(PadControl.EAST).header()).isEqualTo("A");
    assertThat(reading().tap(Key.RIGHT, Key.UP, Key.END, Key.LEFT_ALT, Key.F5).header())
        .isEqualTo("B");
    assertThat(reading().tap(Key.ESCAPE).heard).containsExactly("left root");
    assertThat(Stream.of(Key.X, Key.DIGIT_3, PadControl.NORTH, MouseButton.LEFT))
        .allSatisfy(control -> assertThat(reading().tap(control).header()).isEqualTo("C"));
  }

  @Test
  void aStaticPageCanChangeItsMapping() {
    var player = Player.on(
        StaticPage.of("A").ignore(MenuCommand.MENU).bind(MenuCommand.MOVE_EAST, PageEvent.NEXT),
        StaticPage.of("B"));
    assertThat(player.tap(Key.ESCAPE, Key.RIGHT).header()).isEqualTo("B");
    assertThat(player.heard).isEmpty();
  }

  @Test
  void attackTakesTheEarlierAnswerThenTheDefaultThenNothing() {
    assertThat(Player.on(pets(), StaticPage.of("End"))
            .tap(Key.ENTER, Key.DIGIT_7, Key.X)
            .header())
        .isEqualTo("Pet");
    var player = Player.on(pets().byDefault("dog"), StaticPage.of("End"));
    assertThat(player.tap(Key.ENTER).menus.answers().get(pet)).isEqualTo("dog");
    assertThat(player
            .tap(Key.BACKSPACE, Key.DIGIT_3, Key.BACKSPACE, Key.ENTER)
            .menus
            .answers()
            .get(pet))
        .isEqualTo("eel");
  }

  @Test
  void anAnswerThatIsNotOfferedIsNeitherSuggestedNorTaken() {
    var player = new Player(
        Engine.COMPILED,
        PageSet.builder("root")
            .input(a -> a.with(pet, "yak"))
            .page(pets().byDefault("cat"))
            .build());
    assertThat(player.highlighted()).isEqualTo("cat");
    assertThat(player.menus.send(PageEvent.choice("yak"))).isFalse();
    assertThat(player.menus.send(PageEvent.NEXT)).isFalse();
  }

  @Test
  void onlyAPromptThatSaysSoCanBeCleared() {
    var required = Player.on(pets(), StaticPage.of("End")).tap(Key.DIGIT_1, Key.BACKSPACE);
    assertThat(required.menus.send(PageEvent.CLEAR)).isFalse();
    assertThat(required.menus.send(PageEvent.PREVIOUS_CLEAR)).isFalse();
    assertThat(required.menus.answers().get(pet)).isEqualTo("cat");

    var byCommand = Player.on(pets().clearWith(MenuCommand.ACTION_1), StaticPage.of("End"))
        .tap(Key.DIGIT_2, Key.BACKSPACE);
    assertThat(byCommand.shown()).contains("2  cat •", "1 Clear");
    assertThat(byCommand.tap(Key.DIGIT_1).menus.answers().find(pet)).isEmpty();
    assertThat(byCommand.view().highlight()).isEmpty();

    var onBack = Player.on(StaticPage.of("Start"), pets().clearOnBack(), StaticPage.of("End"))
        .tap(Key.ENTER, Key.DIGIT_1, Key.BACKSPACE, Key.BACKSPACE);
    assertThat(onBack.header()).isEqualTo("Start");
    assertThat(onBack.menus.answers().find(pet)).isEmpty();
  }

  @Test
  void theEightMovesCanBeChoices() {
    Question<MenuCommand> way = Question.of("way");
    PromptPage<MenuCommand> compass = PromptPage.of(way, "Way");
    Arrays.stream(MenuCommand.values())
        .filter(MenuCommand::isMove)
        .forEach(move -> compass.choice(Item.of(move.name()).withCommand(move), move));
    var player = Player.on(compass, StaticPage.of("End"));
    assertThat(player.view().options()).hasSize(8);
    assertThat(player.tap(Key.KEYPAD_9).menus.answers().get(way))
        .isEqualTo(MenuCommand.MOVE_NORTH_EAST);
  }

  @Test
  void aHeldPressDoesNotActOnTheNextPage() {
    var player = reading().tap(Key.ENTER).send(InputEvent.press(Key.LEFT)).ticks(120);
    assertThat(player.header()).isEqualTo("B");
  }

  @Test
  void threeAcceptsInOneTickPickOnce() {
    Player.on(levels(2))
        .menus
        .tick(Input.of(MenuCommand.ATTACK, MenuCommand.ATTACK, MenuCommand.ATTACK));
    assertThat(picked).containsExactly("Level 1.");
  }

  @Test
  void holdingAMoveStopsAtTheEndAndAFreshPressWraps() {
    var player = Player.on(levels(4))
        .send(InputEvent.press(Key.DOWN))
        .ticks(200)
        .send(InputEvent.release(Key.DOWN));
    assertThat(player.highlighted()).isEqualTo("Level 4.");
    assertThat(player.tap(Key.DOWN).highlighted()).isEqualTo("Level 1.");
  }

  @Test
  void aLongListScrollsWithKeysPadAndWheel() {
    var player = Player.on(levels(10_000));
    assertThat(player.tap(Key.END).shown())
        .contains("► Level 10000.", "▲")
        .doesNotContain("Level 1.");
    assertThat(player.tap(Key.HOME, PadControl.DPAD_RIGHT).highlighted()).isEqualTo("Level 18.");
    player.send(new InputEvent.Scrolled(100)).click("Level 305.");
    assertThat(picked).containsExactly("Level 305.");
  }

  @Test
  void thePointerHighlightsAndClicksItemsAndHints() {
    var player = Player.on(StaticPage.of("Start"), levels(3)).tap(Key.ENTER);
    assertThat(player.pointAt("Level 3.").highlighted()).isEqualTo("Level 3.");
    assertThat(player.tap(Key.UP).ticks(5).highlighted()).isEqualTo("Level 2.");
    assertThat(player.click("Menu").click("Back").header()).isEqualTo("Start");
    assertThat(picked).isEmpty();
  }

  @Test
  void aDisabledItemSaysWhyAndCannotBePicked() {
    var player = Player.on(MenuPage.of("Menu")
        .action(
            Item.of("Continue").withEnabled(false).withHint("Nothing is saved"),
            () -> picked.add("continue"))
        .action("New", () -> {}));
    assertThat(player.highlighted()).isEqualTo("New");
    assertThat(player.tap(Key.UP, Key.ENTER).shown()).contains("Nothing is saved");
    assertThat(player.menus.pick(2)).isFalse();
    assertThat(player.heard).containsExactly("refused", "refused");
    assertThat(picked).isEmpty();
  }

  @Test
  void theHighlightFollowsItsItemThroughARefresh() {
    List<String> labels = new ArrayList<>(List.of("a", "b", "c"));
    var player = new Player(
            Engine.COMPILED,
            PageSet.builder("root").livePage(any -> menu(labels)).build())
        .tap(Key.END);
    labels.add(0, "new");
    player.menus.send(PageEvent.REFRESH);
    assertThat(player.highlighted()).isEqualTo("c");
    labels.retainAll(List.of("a"));
    player.menus.send(PageEvent.REFRESH);
    assertThat(player.highlighted()).isEqualTo("a");
    labels.clear();
    player.menus.send(PageEvent.REFRESH);
    assertThat(player.tap(Key.DOWN, Key.ENTER).view().highlight()).isEmpty();
  }

  @Test
  void typingKeysTypeInsteadOfNavigating() {
    var player = Player.on(
            StaticPage.of("Start"), TextPage.of(pet, "Name").maxLength(6), StaticPage.of("End"))
        .tap(Key.ENTER);
    assertThat(player.type(" ").tap(Key.SPACE, Key.W, Key.A, Key.ENTER).header())
        .isEqualTo("Name");
    assertThat(player.type("Zoe\u0308\n\u202e😀xyz").view().fieldText()).contains(" Zoë😀x");
    assertThat(
            player.tap(Key.BACKSPACE, Key.BACKSPACE, Key.ENTER).menus.answers().get(pet))
        .isEqualTo("Zoë");
    assertThat(player.tap(Key.BACKSPACE).view().fieldText()).contains("Zoë");
    assertThat(player
            .tap(Key.BACKSPACE, Key.BACKSPACE, Key.BACKSPACE, Key.BACKSPACE)
            .header())
        .isEqualTo("Start");
  }

  @Test
  void aHeldBackspaceErasesAndStopsAtTheEmptyField() {
    var player = Player.on(StaticPage.of("Start"), TextPage.of(pet, "Name")).tap(Key.ENTER);
    player.type("Barnaby").send(InputEvent.press(Key.BACKSPACE));
    assertThat(player.ticks(31).view().fieldText()).contains("Barn");
    assertThat(player.ticks(300).view().fieldText()).contains("");
    assertThat(player.header()).isEqualTo("Name");
  }

  @Test
  void theArrowKeysDoNotSpell() {
    var player = Player.on(TextPage.of(pet, "Name").byDefault("Player"));
    assertThat(player.tap(Key.RIGHT, Key.RIGHT, Key.UP, Key.LEFT).view().fieldText())
        .contains("Player");
  }

  @Test
  void aPadEntersANameFromTheAllowedCharacters() {
    var player = Player.on(TextPage.of(pet, "Name"), StaticPage.of("End"));
    player.tap(
        PadControl.DPAD_DOWN,
        PadControl.DPAD_DOWN,
        PadControl.DPAD_RIGHT,
        PadControl.DPAD_RIGHT,
        PadControl.DPAD_LEFT);
    assertThat(player.shown()).contains("D↑/D↓ Letter", "(A) Accept");
    assertThat(player.tap(PadControl.SOUTH).menus.answers().get(pet)).isEqualTo("Ba");
    var digits = Player.on(TextPage.of(pet, "Code").allow(Character::isDigit));
    assertThat(digits
            .type("a7")
            .tap(PadControl.DPAD_RIGHT, PadControl.DPAD_UP)
            .view()
            .fieldText())
        .contains("79");
  }
}

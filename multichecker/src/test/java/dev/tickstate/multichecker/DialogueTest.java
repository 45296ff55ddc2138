package dev.tickstate.multichecker;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.tickstate.fsm.Engine;
import dev.tickstate.multichecker.file.MenuFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DialogueTest extends MenuFixture {
  private static final String GUARD = """
      id: guard
      prompt_first: true
      callables_on_opened: visits = visits + 1
      lines:
        - {Guard: Halt!, tags: angry, condition: visits == 1}
        - {speaker: Guard, text: You again., condition: visits > 1}
        - He bars the way.
      items:
        - {name: ask, once: true, hide_when_locked: true, lines: [First., Second.]}
        - {name: bribe, callables_on_pressed: paid = true, lines: Hm., goto: gate}
        - {name: bye, lines: Go., close: true}
      ---
      id: gate
      callables_on_opened: log('gate')
      callables_on_closed: log('through')
      lines: [It creaks., It opens.]
      """;

  private static String resource(String name) throws IOException {
    return Resources.toString(DialogueTest.class.getResource(name), StandardCharsets.UTF_8);
  }

  /** Accepts until no line waits, and returns the lines. */
  private static List<String> listen(MenuSystem menus) {
    List<String> lines = new ArrayList<>();
    while (menus.current().flatMap(Multichecker::line).isPresent()) {
      lines.add(menus.current().get().line().get().toString());
      menus.current().get().accept();
    }
    return lines;
  }

  @Test
  void linesComeOneAtATimeAfterTheOpeningActionsAndBeforeTheItems() {
    Multichecker guard = add(GUARD);
    List<String> tags = new ArrayList<>();
    menus.addLineListener((menu, line) -> tags.add(menu.id() + line.tags()));
    guard.open();
    assertThat(guard.visibleIds()).isEmpty();
    assertThat(guard.choose(0)).isFalse();
    assertThat(listen(menus)).containsExactly("Guard: Halt!", "He bars the way.");
    assertThat(tags).containsExactly("guard[angry]", "guard[]");
    assertThat(guard.visibleIds()).hasSize(3);
    assertThat(guard.lastLine()).contains(MenuLine.of("He bars the way."));

    guard.cancel();
    guard.accept();
    assertThat(listen(menus)).containsExactly("Guard: You again.", "He bars the way.");
    assertThat(log).noneMatch(event -> event.contains("NOTHING"));
  }

  @ParameterizedTest
  @EnumSource(Engine.class)
  void aReplyReturnsToTheItemsOrJumpsOrCloses(Engine engine) {
    var game = new MenuFixture(engine);
    Multichecker guard = game.add(GUARD);
    guard.open();
    listen(game.menus);
    guard.choose(0);
    assertThat(listen(game.menus)).containsExactly("First.", "Second.");
    assertThat(guard.visibleIds()).containsExactly(1, 2);

    game.log.clear();
    guard.choose(1);
    guard.accept();
    assertThat(game.menus.openMenus()).hasToString("[gate OPEN]");
    assertThat(listen(game.menus)).containsExactly("It creaks.", "It opens.");
    assertThat(game.log)
        .containsExactly(
            "guard CURRENT_ID_CHANGED bribe true",
            "guard CLOSED",
            "gate OPENED",
            "gate",
            "gate CLOSED",
            "through");
    assertThat(game.menus.menus()).hasToString("[guard PROMPTING, gate DISABLED]");

    guard.open();
    listen(game.menus);
    guard.choose(2);
    assertThat(listen(game.menus)).containsExactly("Go.");
    assertThat(game.paused()).isFalse();
  }

  @Test
  void aReplyOutlivesTheLastItemAlsoInASave() {
    Multichecker menu = open("items: {name: a, once: yes, hide_when_locked: yes, lines: [x, y]}");
    menu.choose(0);
    menus.restore(menus.snapshot());
    assertThat(listen(menus)).containsExactly("x", "y");
    assertThat(paused()).isFalse();
  }

  @Test
  void aJumpLeavesNoPromptOfAMenuThatOnlyItEnabled() {
    Multichecker start = open("""
        goto: shop
        lines: hello
        ---
        id: shop
        items: [{name: a}, {name: b, callables_on_pressed: "goto_menu(rich ? 'shop' : 'm')"}]
        """);
    start.accept();
    menus.menu("shop").choose(1);
    assertThat(menus.menus()).hasToString("[m OPEN, shop DISABLED]");
    start.accept();
    menus.restore(MenuSnapshot.fromText(menus.snapshot().toText()));
    menus.menu("shop").cancel();
    assertThat(menus.current()).isEmpty();
  }

  @Test
  void onlyTheGameClosesAMenuThatIsNotCancellable() {
    Multichecker menu = open("""
        cancellable: false
        items: [{name: a, callables_on_pressed: close_menu()}, {name: b, goto: nowhere}]
        """);
    menu.cancel();
    assertThat(menu.isOpen()).isTrue();
    menu.choose(0);
    assertThat(menu.isOpen()).isFalse();
    menu.open();
    menu.choose(1);
    assertThat(log).anyMatch(event -> event.matches("m ACTION_FAILED b .*no menu 'nowhere'.*"));
    assertThat(menu.isOpen()).isFalse();
  }

  @Test
  void aMenusActionsReadItsPayload() {
    List<Object> seen = new ArrayList<>();
    menus.actions().functionWith("show", arguments -> seen.add(arguments.get(0, Map.class)));
    open("payload: {face: odile}\ncallables_on_opened: show(payload())\nlines: hi");
    assertThat(seen).containsExactly(Map.of("face", "odile"));
  }

  @Test
  void aSaveResumesOnItsLineEvenAfterAnEditAndRunsNoAction() throws IOException {
    Multichecker guard = add(GUARD);
    guard.open();
    listen(menus);
    guard.choose(1);
    guard.accept();
    menus.menu("gate").accept();
    assertThat(menus.snapshot())
        .isEqualTo(MenuSnapshot.fromText(resource("menus-v1-backlog.json")));
    String fixture = resource("menus-v1-dialogue.json");

    // A recording from before the backlog was saved has this checksum.
    assertThat(MenuSnapshot.codec().write(menus.snapshot()).checksum())
        .isEqualTo(MenuSnapshot.codec().write(MenuSnapshot.fromText(fixture)).checksum());

    var later = new MenuFixture();
    later.add(GUARD.replace("[It creaks., It opens.]", "[New., It creaks., It opens., Last.]"));
    later.menus.restore(MenuSnapshot.fromText(fixture));
    assertThat(later.log).isEmpty();
    assertThat(listen(later.menus)).containsExactly("It opens.", "Last.");
  }

  @Test
  void aBranchingConversationOf25LinesTakesAtMost60() throws IOException {
    String yaml = resource("ferry.yaml");
    MenuFile file = MenuFile.parse("ferry.yaml", yaml);
    assertThat(file.menus().stream()
            .flatMap(menu -> Stream.concat(
                menu.lines().stream(),
                menu.items().stream().flatMap(item -> item.lines().stream()))))
        .hasSize(25);
    assertThat(yaml.lines()).hasSizeLessThanOrEqualTo(60);
    assertThat(file.warnings()).isEmpty();
  }

  @Test
  void aCopyRestoredAtEveryStepTalksOnTheSame() throws IOException {
    var copy = new MenuFixture(Engine.COMPILED);
    copy.add(resource("ferry.yaml"));
    add(resource("ferry.yaml"));
    var random = new SplittableRandom(5);
    for (int step = 0; step < 600; step++) {
      if (step % 40 == 0) {
        menus.restore(MenuSnapshot.empty());
      }
      copy.menus.restore(MenuSnapshot.fromText(menus.snapshot().toText()));
      int move = random.nextInt(-2, 3);
      for (MenuSystem game : List.of(menus, copy.menus)) {
        game.current()
            .ifPresentOrElse(
                menu -> {
                  menu.moveFocus(move);
                  menu.accept();
                },
                game.menu("ferry")::open);
      }
      assertThat(copy.menus.snapshot().keys()).isEqualTo(menus.snapshot().keys());
      assertThat(copy.menus.menus()).hasToString(menus.menus().toString());
      assertThat(copy.menus.current().map(Multichecker::lastLine))
          .isEqualTo(menus.current().map(Multichecker::lastLine));
      assertThat(menus.openMenus()).hasSizeLessThan(2);
    }
  }
}

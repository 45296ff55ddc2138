package dev.tickstate.multichecker.ink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.menu.MenuFrame;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.keylock.KeyRegistry;
import dev.tickstate.multichecker.MenuException;
import dev.tickstate.multichecker.MenuSnapshot;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.Multichecker;
import dev.tickstate.multichecker.ui.MulticheckerUI;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InkDialogueTest {
  private static final String STORY = Player.resource("keeper.ink.json");

  private Runnable onBell = () -> {};
  private final InkDialogue keeper = start(STORY, () -> onBell.run());
  private final Multichecker menu = keeper.menu();
  private final MenuSystem menus = menu.system();
  private final KeyRegistry keys = menus.keys();

  private static InkDialogue start(String compiledJson, Runnable bell) {
    var menus = new MenuSystem();
    menus.actions().function("ring_bell", bell);
    InkDialogue keeper = InkDialogue.add(menus, "keeper", compiledJson);
    keeper.menu().open();
    return keeper;
  }

  private List<String> listen() {
    List<String> lines = new ArrayList<>();
    for (; menu.line().isPresent(); menu.accept()) {
      lines.add(menu.line().get().toString());
    }
    return lines;
  }

  private void choose(String name) {
    listen();
    assertThat(menu.choose(menu.idOf(name))).isTrue();
  }

  @Test
  void itPlaysThroughTheMenusOwnViewAndInput() {
    var ui = MulticheckerUI.of(menus, Translator.none());
    assertThat(ui.frame(9).orElseThrow().line()).isEqualTo("A lamp turns above the rocks.");
    ui.tick(Input.of(MenuCommand.ATTACK));
    assertThat(ui.frame(9).orElseThrow().tags()).containsExactly("speaker: Keeper", "face: tired");
    ui.tick(Input.of(MenuCommand.ATTACK));
    ui.tick(Input.of(MenuCommand.MOVE_SOUTH));

    MenuFrame frame = ui.frame(9).orElseThrow();
    assertThat(frame.speaker() + ": " + frame.line())
        .isEqualTo("Keeper: What brings you, stranger?");
    assertThat(frame.rows())
        .extracting(row -> row.isLocked())
        .containsExactly(false, true, false, false);
    assertThat(ui.view().orElseThrow().reason().plain())
        .isEqualTo("Five gold, and only for friends.");
  }

  @Test
  void variablesAndKeysFollowEachOtherAndALockIsLive() {
    assertThat(keys.isActive("dark")).isTrue();
    choose("Ask about the light");
    assertThat(listen()).containsExactly("Keeper: It eats oil. I have 0.5 of a barrel.");
    assertThat(keys.number("oil")).isEqualTo(0.6);
    assertThat(keeper.text("guest")).contains("friend");
    assertThat(menu.choose(0)).isFalse();

    keys.setNumber("gold", 12);
    keys.setNumber("oil", 1.0 / 3);
    choose("Buy a bed");
    assertThat(listen()).containsExactly("You have 7 gold left.");
    assertThat(keys.snapshot().numbers()).containsEntry("gold", 7.0).containsEntry("oil", 1.0 / 3);
    assertThat(menus.current()).isEmpty();
  }

  @Test
  void aRegisteredFunctionRunsWhenItsTurnComesAndWinsOverTheFallback() {
    onBell = () -> keys.setNumber("gold", keys.number("gold") + 1);
    choose("Ring the bell");
    assertThat(keys.number("gold")).isEqualTo(3);
    assertThat(listen()).containsExactly("You take the rope.", "The toll is 2, and you have 4.");

    menus.actions().query("toll", arguments -> 10 * arguments.integer(0));
    choose("Ring the bell");
    assertThat(listen()).endsWith("The toll is 20, and you have 5.");
  }

  @Test
  void itCarriesOnWhereItWasClosedAndStartsOverOnceItHasEnded() {
    menu.accept();
    menu.cancel();
    menu.open();
    assertThat(listen()).containsExactly("Keeper: What brings you, stranger?");
    choose("Leave");
    assertThat(menu.isOpen()).isFalse();
    menu.open();
    assertThat(listen()).startsWith("The keeper looks up again.");

    keeper.open("tower.stairs");
    assertThat(listen()).containsExactly("Ninety steps go up.");
    assertThatIllegalArgumentException().isThrownBy(() -> keeper.open("tower.cellar"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aStoredSaveResumesAmongItsChoices(boolean restoreFirst) {
    MenuSnapshot saved = MenuSnapshot.fromText(Player.resource("menus-with-ink-v1.json"));
    var later = new MenuSystem();
    if (restoreFirst) {
      later.restore(saved);
    }
    Multichecker resumed = InkDialogue.add(later, "keeper", STORY).menu();
    if (!restoreFirst) {
      later.restore(saved);
    }
    assertThat(resumed.items()).hasToString("[Buy a bed, Ring the bell, Leave]");
    assertThat(resumed.currentId()).isOne();
    assertThat(resumed.choose(0)).isFalse();
    later.keys().setNumber("gold", 5);
    assertThat(resumed.choose(0)).isTrue();
    assertThat(resumed.line().orElseThrow().text()).isEqualTo("You have 0 gold left.");
  }

  @Test
  void aSaveResumesOnItsLineAndHoldsNoHalfMove() {
    List<MenuSnapshot> saves = new ArrayList<>();
    onBell = () -> saves.add(menus.snapshot());
    choose("Ask about the light");
    listen();
    menu.moveFocus(1);
    choose("Ring the bell");
    MenuSnapshot atTheRope = menus.snapshot();
    listen();
    assertThat(saves).containsExactly(atTheRope);

    menus.restore(MenuSnapshot.fromText(atTheRope.toText()));
    assertThat(listen()).startsWith("You take the rope.").hasSize(2);
    menus.restore(MenuSnapshot.empty());
    assertThat(keys.snapshot().activated())
        .containsEntry("dark", true)
        .containsEntry("trusted", false);
    menu.open();
    assertThat(listen()).startsWith("A lamp turns above the rocks.");
  }

  @Test
  void aDamagedStateIsRefusedAndChangesNothing() {
    MenuSnapshot damaged =
        MenuSnapshot.fromText(menus.snapshot().toText().replace("lastRoll", "other"));
    choose("Ask about the light");
    MenuSnapshot before = menus.snapshot();
    assertThatThrownBy(() -> menus.restore(damaged))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("'keeper'");
    assertThat(menus.snapshot()).isEqualTo(before);
  }

  @Test
  void aFailureIsReportedAndEndsTheStory() {
    List<String> failures = new ArrayList<>();
    menus.addListener(event -> event.failure().ifPresent(e -> failures.add(e.getMessage())));
    onBell = () -> {
      throw new IllegalStateException("cracked");
    };
    choose("Ring the bell");
    listen();
    keeper.open("whirlpool");
    assertThat(failures)
        .containsExactly(
            "the story 'keeper' failed: cracked",
            "the story 'keeper' failed: it keeps running without reaching a line or a choice");
    assertThat(menus.pauses().isPaused()).isFalse();
    menu.open();
    assertThat(listen()).startsWith("The keeper looks up again.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "{}", "[1]", "{\"inkVersion\": 99}", "Hello -> END", "{\"inkVersion\": 21"})
  void whatIsNotACompiledStoryIsRefused(String text) {
    assertThatThrownBy(() -> InkDialogue.add(menus, "bad", text))
        .isInstanceOf(MenuException.class)
        .hasMessageContaining("Ink's compiler");
    assertThat(menus.find("bad")).isEmpty();
  }

  @Test
  void aDamagedStoryLoadsOrFailsWithOurOwnError() {
    var random = new SplittableRandom(4);
    String noise = "[]{}\",:0^ ";
    int refused = 0;
    for (int i = 0; i < 300; i++) {
      var damaged = new StringBuilder(STORY);
      damaged.setCharAt(
          random.nextInt(STORY.length()), noise.charAt(random.nextInt(noise.length())));
      try {
        InkDialogue.add(menus, "damaged" + i, damaged.toString());
      } catch (MenuException expected) {
        refused++;
      }
    }
    assertThat(refused).isBetween(50, 280);
  }
}

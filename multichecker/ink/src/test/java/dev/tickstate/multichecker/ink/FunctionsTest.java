package dev.tickstate.multichecker.ink;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.multichecker.MenuSnapshot;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FunctionsTest {
  private final Player player = new Player("shop");

  @Test
  void aKnotThatAFunctionOpensBeginsAtOnce() {
    List<String> heard = new ArrayList<>();
    player.menus.addLineListener((menu, line) -> heard.add(line.text()));
    player.menus.actions().function("trip", () -> player.story.open("alarm"));
    assertThat(player.play("wire"))
        .containsExactly("You step forward.", "Bells ring.")
        .isEqualTo(heard);
  }

  @Test
  void aFunctionMayRestoreASave() {
    player.play("counter");
    MenuSnapshot atTheCounter = player.menus.snapshot();
    player.menus.actions().function("trip", () -> player.menus.restore(atTheCounter));
    assertThat(player.play("wire")).containsExactly("You step forward.");
    assertThat(player.choose("Buy")).containsExactly("Done.");
  }

  @Test
  void aSlowFunctionIsNotHeldAgainstTheStory() {
    player.menus.actions().function("trip", () -> {
      try {
        Thread.sleep(3_100);
      } catch (InterruptedException e) {
        throw new AssertionError(e);
      }
    });
    assertThat(player.play("wire")).endsWith("Nothing happens.");
  }

  @Test
  void aMissingFunctionIsNamedWithItsKnot() {
    player.play("wire");
    assertThat(player.failures)
        .singleElement()
        .asString()
        .contains("no function 'trip'", "in 'wire'");
  }

  @Test
  void aRefToItselfIsAFailedAction() {
    assertThat(player.play("mirror")).isEmpty();
    assertThat(player.failures).singleElement().asString().contains("the ref 'x' refers to itself");
    assertThat(player.menus.pauses().isPaused()).isFalse();
  }
}

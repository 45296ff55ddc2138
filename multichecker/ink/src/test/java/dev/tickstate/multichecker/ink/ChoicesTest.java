package dev.tickstate.multichecker.ink;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChoicesTest {
  private final Player player = new Player("shop");

  @Test
  void aFallbackStaysUnseenThroughASave() {
    player.play("fallback");
    Player later = player.loadedInto("shop");
    assertThat(later.choices()).containsExactly("Stay");
    assertThat(later.choose("Stay")).containsExactly("Well?", "Done.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"inside", "outside"})
  void aLockHoldsOnEitherSideOfTheBracketsAndFollowsItsVariables(String knot) {
    player.keys.setNumber("gold", 3);
    player.play(knot);
    assertThat(player.menu.choose(0)).isFalse();
    Player later = player.loadedInto("shop");
    assertThat(later.menu.choose(0)).isFalse();
    assertThat(later.menu.items().get(0).lockedReason()).isEqualTo("It costs 5.");
    later.keys.setNumber("cost", 3);
    assertThat(later.choose("Buy")).containsExactly("Done.");
  }

  @Test
  void aTagFurtherDownTheReplyLocksNothing() {
    player.play("outside");
    assertThat(player.choose("Look")).containsExactly("It is dear.", "Done.");
  }

  @Test
  void aChoiceAsksTheGameAndAsksAgainWhenTheMenuOpens() {
    player.menus.actions().query("price", arguments -> 4);
    assertThat(player.play("priced")).containsExactly("Apples!");
    assertThat(player.choices()).containsExactly("Two for 8");
    player.menu.cancel();
    player.menus.actions().query("price", arguments -> 2);
    player.menu.open();
    assertThat(player.choices()).containsExactly("Two for 4", "A bargain");
  }

  @Test
  void goldSpentWhileTheMenuIsShutBuysNothing() {
    player.play("counter");
    player.menu.cancel();
    player.keys.setNumber("gold", 0);
    player.menu.open();
    assertThat(player.choices()).containsExactly("Chat about 0 gold", "Leave");
  }

  @Test
  void choicesComeAndGoAroundTheFocusWithoutMovingASequenceOn() {
    player.play("counter");
    player.menu.setCurrentId(2);
    player.keys.setNumber("gold", 9);
    player.story.setText("password", "swordfish");
    assertThat(player.choices()).containsExactly("Chat about 9 gold", "Enter", "Leave");
    assertThat(player.focused()).isEqualTo("Leave");

    Player later = player.loadedInto("shop");
    assertThat(later.focused()).isEqualTo("Leave");
    later.choose("Chat about 9 gold");
    assertThat(later.choices()).startsWith("Talk about 9 gold");
  }

  @Test
  void choicesFromThreadsAndConditionalsFollowTheGameToo() {
    player.play("stalls");
    player.menu.setCurrentId(2);
    player.keys.setNumber("gold", 3);
    assertThat(player.choices()).containsExactly("Buy the map");
    player.keys.setNumber("gold", 21);
    assertThat(player.choices())
        .containsExactly("Buy the rope", "Buy the lamp", "Buy the map", "Buy the shop");
    assertThat(player.focused()).isEqualTo("Buy the map");
    assertThat(player.choose("Buy the lamp")).containsExactly("You have the lamp.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"toll", "silent_toll"})
  void theFallbackIsTakenWhenTheGameRemovesTheLastChoice(String knot) {
    player.play(knot);
    player.keys.setNumber("gold", 0);
    assertThat(player.listen()).endsWith("Out you go.");
    assertThat(player.failures).isEmpty();
  }

  @Test
  void aStoryWithNoChoiceLeftAndNoFallbackStartsFromTheTop() {
    Player doors = new Player("doors");
    doors.play("toll");
    doors.menu.cancel();
    doors.keys.setNumber("gold", 0);
    doors.menu.open();
    assertThat(doors.listen()).containsExactly("Two doors.");
  }

  @Test
  void aChoiceThatABoundNumberHasJustRemovedDoesNotPassToItsNeighbour() {
    double[] purse = {10};
    player.keys.bindNumber("gold", () -> purse[0], gold -> purse[0] = gold);
    player.play("counter");
    purse[0] = 0;
    assertThat(player.menu.choose(0)).isFalse();
    assertThat(player.choices()).containsExactly("Chat about 0 gold", "Leave");
    purse[0] = 12;
    player.menus.tick(Duration.ZERO);
    player.choose("Buy");
    assertThat(purse).containsExactly(2);
  }

  @Test
  void aTagGivesALineItsIdIfItCanBeOne() {
    assertThat(Tags.line("Halt!", List.of("id: halt")).id()).isEqualTo("halt");
    assertThat(Tags.line("Halt!", List.of("id: card, please")).tags())
        .containsExactly("id: card, please");
  }

  @Test
  void theGameHearsTagsThatHaveNoLine() {
    InkDialogue story = player.story;
    List<String> cues = new ArrayList<>();

    story.addTagListener(cues::add);

    player.play("tagged");
    assertThat(cues).containsExactly("one", "two");
    player.choose("On");
    assertThat(cues).containsExactly("one", "two", "three");
  }
}

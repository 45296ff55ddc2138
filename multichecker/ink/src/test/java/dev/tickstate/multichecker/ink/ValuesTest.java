package dev.tickstate.multichecker.ink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tickstate.multichecker.MenuSnapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ValuesTest {
  private final Player player = new Player("values");

  @Test
  void equalNumbersAreEqualWhateverTheirSize() {
    assertThat(player.play("equality")).containsExactly("true false true", "Exactly.");
  }

  @Test
  void fractionsRound() {
    assertThat(player.play("rounding")).containsExactly("1 2 1");
  }

  @Test
  void numbersPrintAsAWriterExpects() {
    assertThat(player.play("printing")).containsExactly("3 0.0001 320000000000");
  }

  @Test
  void theKeyAndTheNumberFollowAVariableThatChangesItsType() {
    player.story.open("retyping");
    assertThat(player.keys.isActive("apples")).isTrue();
    assertThat(player.keys.number("count")).isOne();
    player.next();
    assertThat(player.keys.isActive("apples")).isFalse();
    assertThat(player.keys.number("count")).isEqualTo(5);
  }

  @Test
  void choicesSeeWhatTheGamesSetterMadeOfAValue() {
    double[] purse = {0};
    player.keys.bindNumber("gold", () -> purse[0], gold -> purse[0] = Math.max(0, gold));
    player.play("spend");
    assertThat(player.choices()).containsExactly("Leave");
  }

  @Test
  void settingAReadOnlyNumberIsAFailedAction() {
    player.keys.bindNumber("gold", () -> 300);
    player.play("spend");
    assertThat(player.failures).singleElement().asString().contains("gold");
  }

  @Test
  void anEmptiedListKeepsItsOriginThroughASave() {
    player.story.open("emptying");
    assertThat(player.loadedInto("values").listen()).endsWith("It could hold rope, lamp.");
  }

  @Test
  void diceFollowTheSeedAndGoOnFromASave() {
    assertThat(rolls(new Player("values"))).isEqualTo(rolls(player)).doesNotHaveDuplicates();
    Player seeded = new Player("values", 7);
    assertThat(rolls(seeded)).isNotEqualTo(rolls(new Player("values")));
    assertThat(rolls(seeded.loadedInto("values"))).isEqualTo(rolls(seeded));
  }

  private static List<String> rolls(Player player) {
    player.story.open("dice");
    return Stream.generate(player::next).limit(8).toList();
  }

  @Test
  void theGameSetsAndWatchesATextAndPassesArguments() {
    InkDialogue story = player.story;
    List<String> guests = new ArrayList<>();

    story.setText("guest", "pilgrim");
    story.addTextListener("guest", guests::add);
    story.open("greet", "Ada", 7, true);

    MenuSnapshot before = player.menus.snapshot();
    assertThat(player.listen())
        .containsExactly("Ada gives 3 to the pilgrim, kindly.", "Now it is Ada.");
    player.menus.restore(before);
    assertThat(guests).containsExactly("Ada", "pilgrim");
  }

  @Test
  void whatDoesNotFitTheStoryIsRefusedByName() {
    InkDialogue story = player.story;
    assertThatIllegalArgumentException()
        .isThrownBy(() -> story.setText("gold", "x"))
        .withMessageContaining("'gold'");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> story.addTextListener("gest", text -> {}))
        .withMessageContaining("'gest'");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> story.open("greet"))
        .withMessageContaining("needs 3 arguments");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> story.open("greet", List.of(), 1, true))
        .withMessageContaining("not []");
    assertThat(player.menu.isOpen()).isFalse();
  }
}

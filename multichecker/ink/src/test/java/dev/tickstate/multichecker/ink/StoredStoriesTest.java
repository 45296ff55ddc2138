package dev.tickstate.multichecker.ink;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.multichecker.MenuSnapshot;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoredStoriesTest {
  private final Player player = new Player("ferry");

  private void load(String name) {
    player.menus.restore(MenuSnapshot.fromText(Player.resource(name)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ferry-line-v1.json", "ferry-choices-v1.json", "ferry-choices-v2.json"})
  void aSaveInMidStoryPlaysToTheEndWithNoFallbackShowing(String name) {
    load(name);
    assertThat(player.listen())
        .isEqualTo(name.contains("line") ? List.of("Ada now owes 5.") : List.of());
    assertThat(player.choices()).containsExactly("Ask the news", "The cabbage");
    assertThat(player.story.text("name")).contains("Ada");
    assertThat(player.keys.number("fare")).isEqualTo(5);
    assertThat(player.choose("Ask the news")).containsExactly("There is none.");
    assertThat(player.choose("The cabbage"))
        .containsExactly("Off we go.", "The far bank, with goat, wolf, cabbage.");
    assertThat(player.failures).isEmpty();
  }
}

package dev.tickstate.lily;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.lily.boss.Boss;
import dev.tickstate.lily.boss.MercConfiguration;
import dev.tickstate.lily.view.BattleView;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class TextsTest {
  private static Set<String> keys(String language) throws IOException {
    Properties texts = new Properties();
    try (InputStream in =
        requireNonNull(LilyQuest.class.getResourceAsStream("texts_" + language + ".properties"))) {
      texts.load(new InputStreamReader(in, UTF_8));
    }
    return texts.stringPropertyNames();
  }

  @Test
  void bothLanguagesHaveTheSameKeys() throws IOException {
    assertThat(keys("de")).isEqualTo(keys("en"));
    assertThat(LilyQuest.texts(Locale.GERMAN).translate("lily.boss.goddess"))
        .isEqualTo("Die Göttin");
    assertThat(LilyQuest.texts(Locale.ENGLISH).translate("lily.boss.goddess"))
        .isEqualTo("The Goddess");
  }

  @Test
  void theGameShowsEveryTextAndNoKeyWithoutOne() throws IOException {
    Set<String> shown = new TreeSet<>();
    LilyBot reader = view -> {
      view.bubbles().forEach(bubble -> shown.add(bubble.text()));
      view.battle().ifPresent(battle -> shown.add(battle.boss().title()));
      view.battle().flatMap(BattleView::hint).ifPresent(shown::add);
      return LilyBot.smart().next(view);
    };
    Play story = Play.of(LilySettings.story());
    story.until(reader, GameConfiguration.State.WORLD);
    for (String id : List.of("cat", "sign", "well", "dummy", "gate:goddess")) {
      visit(story, id, reader);
    }
    while (!story.quest.isOver()) {
      visit(story, "gardener", reader);
      story.until(reader, GameConfiguration.State.FIGHT);
      story.until(
          reader, () -> story.quest.isOver() || story.view().isIn(GameConfiguration.State.WORLD));
    }
    visit(Play.of(LilySettings.story(story.view().progress())), "gardener", reader);
    Boss ogre = Boss.builder("ogre", new MercConfiguration()).build();
    visit(Play.of(LilySettings.story(story.view().progress()).withBoss(ogre)), "gardener", reader);
    Play mashing = Play.fight("merc");
    mashing.untilBoss(Players.masher(), MercConfiguration.State.BURST);
    mashing.step(reader.next(mashing.view()));
    Play burned = Play.fight("witch");
    burned.until(LilyBot.smart(), () -> !burned.strikes("skybeam").isEmpty());
    burned.until(Play.STILL, LilyEvent.Type.LILY_HURT);
    burned.step(reader.next(burned.view()));
    Balance.rematches()
        .forEach(
            boss -> Play.of(LilySettings.fight(boss)).until(reader, GameConfiguration.State.OVER));
    assertThat(shown).hasSameElementsAs(keys("en"));
  }

  private static void visit(Play play, String id, LilyBot reader) {
    play.walkTo(id);
    play.step(Play.CONFIRM);
    play.until(reader, GameConfiguration.State.WORLD);
  }
}

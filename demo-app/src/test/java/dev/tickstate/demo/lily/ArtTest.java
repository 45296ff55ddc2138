package dev.tickstate.demo.lily;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.primitives.Floats;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.Inks;
import dev.tickstate.demo.gfx.Sprite;
import dev.tickstate.demo.stage.Preferences;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.input.PadControl;
import dev.tickstate.lily.LilyBot;
import dev.tickstate.lily.LilyQuest;
import dev.tickstate.lily.LilySettings;
import dev.tickstate.lily.LilyView;
import dev.tickstate.lily.arena.Obstacle;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.view.BattleView;
import java.io.IOException;
import java.io.StringReader;
import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArtTest {
  @Test
  void aSlipInTheSceneryIsReportedWithItsLine() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Backdrop("test.place", "\nput b 1 1", Art.SPRITES, 4, 4))
        .withMessage("test.place:2: No sprite is named b");
  }

  @Test
  void everyFighterHasDifferentDrawingsForEachOfItsPoses() {
    for (String id : Iterables.concat(List.of("lily"), LilyAttraction.BOSSES)) {
      List<Sprite> poses = Stream.of("idle", "run", "attack", "hurt", "down")
          .map(pose -> Figures.sprite(id, pose, new Vec(1, 0), 0))
          .toList();

      assertThat(poses)
          .as(id)
          .doesNotHaveDuplicates()
          .doesNotContain(Art.SPRITES.still("dummy.idle"));
    }
  }

  @Test
  void everyoneInTheGardenHasADrawing() {
    LilyView garden = LilyQuest.start(1, LilySettings.story(), Engine.COMPILED).view();

    assertThat(garden.actors())
        .filteredOn(actor -> !actor.id().equals("dummy"))
        .extracting(Figures::sprite)
        .doesNotContain(Art.SPRITES.still("dummy.idle"));
    assertThat(Art.SPRITES.names())
        .containsAll(garden.arena().obstacles().stream().map(Obstacle::kind).toList());
  }

  @Test
  void everyPlaceHasSceneryAndMusicThatDoesNotClip() {
    for (Place place : Place.values()) {
      Sprite picture = new Sprite(Art.WIDTH, Art.HEIGHT);
      Art.backdrop(place).drawBehind(picture, 0);
      float[] music = Tune.render(Art.read(place.id() + ".tune"));

      assertThat(Inks.at(picture, 160, 150)).as(place.id()).isNotIn(Ink.CLEAR, Ink.BLACK);
      assertThat(Floats.max(music)).as(place.id()).isBetween(0.1f, 0.7f);
    }
  }

  @Test
  void theFontHasEveryCharacterOfTheTextsAndOfTheButtons() throws IOException {
    List<String> texts = new ArrayList<>(Stream.of(Key.values(), PadControl.values())
        .<Control>flatMap(Arrays::stream)
        .map(Control::glyph)
        .toList());
    for (String language : List.of("en", "de")) {
      Properties own = new Properties();
      own.load(new StringReader(Art.read("messages_" + language + ".properties")));
      own.stringPropertyNames().stream()
          .filter(key -> key.startsWith("lily.ui."))
          .forEach(key -> texts.add(MessageFormat.format(own.getProperty(key), 2, 2, 2)));
    }
    for (String key : storyKeys()) {
      Preferences.LANGUAGES.forEach(
          language -> texts.add(LilyQuest.texts(language).translate(key)));
    }

    assertThat(Lists.charactersOf(String.join("", texts)))
        .filteredOn(each -> !Art.FONT.has(each))
        .isEmpty();
  }

  /** Returns the lines and hints that the bot meets in the practice and the quest. */
  private static Set<String> storyKeys() {
    Set<String> keys = new TreeSet<>();
    for (LilySettings settings : List.of(LilySettings.practice(), LilySettings.story())) {
      LilyQuest quest = LilyQuest.start(1, settings, Engine.COMPILED);
      LilyBot bot = LilyBot.smart();
      for (int tick = 0; tick < 30_000 && quest.step(bot.next(quest.view())); tick++) {
        quest.view().bubbles().forEach(bubble -> keys.add(bubble.text()));
        quest.view().battle().flatMap(BattleView::hint).ifPresent(keys::add);
      }
    }
    assertThat(keys).hasSizeGreaterThan(30);
    return keys;
  }
}

package dev.tickstate.multichecker;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PersistenceTest extends MenuFixture {
  private static final String SKILLS = """
      id: skills
      numbers: {points: 3}
      items:
        - {name: dash, visible: false}
        - {name: shield, toggled: true, callables_on_pressed: points = points - 1}
        - {name: haste, toggled: true, timer: 30}
      """;
  private static final String HELP = "id: help\nitems: [{name: a}, {name: b}]";

  private MenuSnapshot play() {
    Multichecker skills = add(SKILLS);
    add(HELP).open();
    menus.menu("help").cancel();
    keys.setActivated("skills.haste", true);
    menus.tick(Duration.ofMillis(11_500));
    skills.open();
    skills.setVisible(0, true);
    skills.choose(1);
    menus.menu("help").open();
    keys.setBlocked("gate", true);
    return menus.snapshot();
  }

  @Test
  void theStoredFormIsTheCommittedOne() throws IOException {
    String fixture =
        Resources.toString(getClass().getResource("menus-v1.json"), StandardCharsets.UTF_8);
    MenuSnapshot saved = play();
    MenuSnapshot stored = MenuSnapshot.fromText(fixture);
    assertThat(stored.toText()).isEqualTo(fixture);
    assertThat(MenuSnapshot.codec().write(saved).toBuilder()
            .remove(SaveData.DETAILS_KEY)
            .build())
        .isEqualTo(MenuSnapshot.codec().write(stored));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aLaterVersionFindsItemsByIdWhetherRestoredBeforeOrAfterAdding(boolean restoreFirst) {
    MenuSnapshot saved = play();
    var later = new MenuFixture(Engine.COMPILED);
    if (restoreFirst) {
      later.menus.restore(saved);
    }
    Multichecker help = later.add(HELP);
    Multichecker skills = later.add(
        SKILLS.replace("items:", "items:\n  - {name: new, toggled: yes, initially_on: yes}"));
    if (!restoreFirst) {
      later.menus.restore(saved);
    }

    assertThat(skills.currentId()).isEqualTo(skills.idOf("shield")).isEqualTo(2);
    assertThat(skills.visibleIds()).hasSize(4);
    assertThat(Stream.of("skills.shield", "skills.new")).allMatch(later.keys::isActive);
    assertThat(later.keys.number("points")).isEqualTo(2);
    assertThat(later.menus.openMenus()).containsExactly(skills, help);
    assertThat(later.paused()).isTrue();
  }

  @Test
  void restoringRunsNoActionAndSendsOneEvent() {
    MenuSnapshot saved = play();
    menus.restore(MenuSnapshot.empty());
    assertThat(keys.number("points")).isEqualTo(3);
    assertThat(paused()).isFalse();
    log.clear();
    keys.addListener(event -> log.add(event.kind().name()));

    menus.restore(saved);
    menus.restore(saved);

    assertThat(log).containsExactly("RESTORED", "RESTORED");
    assertThat(menus.snapshot()).isEqualTo(saved);
  }

  @Test
  void menusThatAreNotHereSurviveASave() {
    var other = new MenuFixture();
    MenuSnapshot saved = play();
    other.menus.restore(saved);
    assertThat(other.menus.snapshot()).isEqualTo(saved);
  }

  @Test
  void replayingIsSeparateAndMatchesEachState() {
    Multichecker settings = add("""
        id: s
        items:
          - {name: music, toggled: yes, initially_on: yes, callables_on_pressed: log('music on')}
          - {name: hints, toggled: yes, callables_on_released: log('hints off')}
          - {name: volume, value: {number: v, max: 9, initial: 4}, callables_on_changed: log('v' + v)}
          - {name: buy, callables_on_pressed: log('bought')}
        """);
    keys.trigger("s.buy");
    settings.replayActions();
    assertThat(log).containsExactly("hints off", "music on", "v4");
  }

  @Test
  void aCountdownIgnoresTheLocale() {
    Locale usual = Locale.getDefault();
    try {
      Locale.setDefault(Locale.GERMANY);
      String text = play().toText();
      Locale.setDefault(Locale.US);
      assertThat(MenuSnapshot.fromText(text).keys().countdowns())
          .containsValue(Duration.ofMillis(18_500));
    } finally {
      Locale.setDefault(usual);
    }
  }

  @Test
  void aDamagedSaveRestoresOrFailsBeforeAnythingChanges() {
    String text = play().toText();
    var random = new SplittableRandom(2);
    String[] pieces = {"", "-", "0", "9999999999", "\"", "{}", "[]", "true", ",", "1e999"};
    int refused = 0;
    for (int i = 0; i < 1500; i++) {
      int at = random.nextInt(text.length() - 8);
      String damaged = text.substring(0, at)
          + pieces[random.nextInt(pieces.length)]
          + text.substring(at + random.nextInt(8));
      MenuSnapshot read;
      try {
        read = MenuSnapshot.fromText(damaged);
      } catch (SaveException expected) {
        refused++;
        continue;
      }
      menus.restore(read);
      assertThat(paused()).isEqualTo(!menus.openMenus().isEmpty());
    }
    assertThat(refused).isBetween(100, 1450);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anEnabledMenuOpensAloudEachTimeThatItsSceneAddsIt(boolean savedBetween) {
    Multichecker first = open("items: [{name: a}, {name: b}]");
    first.setCurrentId(1);
    first.dispose();
    if (savedBetween) {
      menus.restore(MenuSnapshot.fromText(menus.snapshot().toText()));
    }
    log.clear();

    Multichecker second = menus.add(first.definition());

    assertThat(log).containsExactly("m OPENED");
    assertThat(second.currentId()).isEqualTo(1);
    assertThat(paused()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void valuesAndGroupsOutOfRangeAreBroughtIntoIt(boolean restoreFirst) {
    keys.setNumber("volume", 900);
    keys.setNumber("mode", 0.8);
    keys.setActivated("s.a", true);
    keys.setActivated("s.b", true);
    var later = new MenuFixture();
    if (restoreFirst) {
      later.menus.restore(menus.snapshot());
    }
    later.add("""
        id: s
        groups: {g: }
        items:
          - {name: a, group: g}
          - {name: b, group: g}
          - {name: v, value: {number: volume, max: 10}}
          - {name: m, value: {number: mode, options: [x, y]}}
        """);
    if (!restoreFirst) {
      later.menus.restore(menus.snapshot());
    }
    assertThat(Stream.of("volume", "mode").map(later.keys::number)).containsExactly(10.0, 1.0);
    assertThat(Stream.of("s.a", "s.b").map(later.keys::isActive)).containsExactly(true, false);
  }
}

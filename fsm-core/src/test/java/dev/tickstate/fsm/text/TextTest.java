package dev.tickstate.fsm.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.sim.SeededRandom;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TextTest {
  private static final Style PLAIN = new Style(0xFFFFFF, 0);

  @Test
  void aTranslatedLabelIsCentredInABorder() {
    Translations texts =
        new Translations(Locale.GERMAN).add(Locale.GERMAN, Map.of("play", "Spielen"));
    CellGrid grid = new CellGrid(13, 3);
    grid.border(Theme.MIDNIGHT.style(Theme.Role.MUTED));
    grid.writeCentered(1, texts.translate("play"), Theme.MIDNIGHT.style(Theme.Role.HEADER));

    assertThat(grid).hasToString("┌───────────┐\n│  Spielen  │\n└───────────┘");
    assertThat(grid.styleAt(3, 1)).isEqualTo(Theme.MIDNIGHT.style(Theme.Role.HEADER));
  }

  @Test
  void anAreaClipsAndControlCharactersShowAsSpaces() {
    CellGrid grid = new CellGrid(8, 2);
    grid.area(2, 1, 4, 1).write(-1, 0, "xa\tbe\u0301cut", PLAIN);
    assertThat(grid).hasToString("\n  a bé");
  }

  @Test
  void wrappingBreaksAtSpacesAndInsideOnlyOverlongWords() {
    assertThat(TextLayout.wrap("one two three\r\n\nabcdefghij", 7))
        .containsExactly("one two", "three", "", "abcdefg", "hij");
    assertThat(TextLayout.truncate("abcdef", 4)).isEqualTo("abc…");
  }

  @Test
  void wrappingLosesNoLetterAndOverflowsNoLine() {
    SeededRandom random = new SeededRandom(3);
    for (int i = 0; i < 500; i++) {
      String text = Stream.generate(() -> random.pick(List.of("a", "bc", " ", "  ", "\n", "😀")))
          .limit(random.nextInt(40))
          .collect(Collectors.joining());
      int width = random.between(1, 9);
      List<String> lines = TextLayout.wrap(text, width);
      assertThat(lines).allMatch(line -> TextLayout.width(line) <= width || line.equals("😀"));
      assertThat(String.join("", lines).replace(" ", "")).isEqualTo(text.replaceAll("\\s", ""));
    }
  }

  @Test
  void aRegionalLanguageFallsBackAndAMissingTextShowsItsKey() {
    Translations texts = new Translations(Locale.GERMANY)
        .addProperties(Locale.GERMAN, "\uFEFFleft = Noch {0} s  \r\nbroken = {oops\r\n")
        .add(Locale.ENGLISH, Map.of("left", "{0} s left"));
    assertThat(texts.translate("left", 18.5)).isEqualTo("Noch 18,5 s");
    assertThat(texts.translate("broken", 1)).isEqualTo("{oops");
    texts.setLanguage(Locale.ENGLISH);
    assertThat(texts.translate("left", 18.5)).isEqualTo("18.5 s left");
    assertThat(texts.translate("broken")).isEqualTo("broken");
  }

  @Test
  void anApostropheShowsAndHidesNoArgument() {
    Translator plain = Translator.none();
    assertThat(plain.translate("Don't sell '{0}' to l'{1}", "Axe", "orc"))
        .isEqualTo("Don't sell 'Axe' to l'orc");
    assertThat(plain.translate("It''s '{'{0}'}'", 1)).isEqualTo("It's {1}");
    assertThat(plain.translate("{0,choice,0#there's none|1#one}", 0)).isEqualTo("there's none");
  }
}

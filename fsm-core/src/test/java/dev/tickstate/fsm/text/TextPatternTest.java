package dev.tickstate.fsm.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.Maps;
import com.ibm.icu.number.NumberFormatter;
import com.ibm.icu.text.PluralRules.PluralType;
import com.ibm.icu.util.ULocale;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextPatternTest {
  private static final Locale RUSSIAN = Locale.forLanguageTag("ru");
  private static final String COINS =
      "{0,plural,=0{пусто} one{# монета} few{# монеты} many{# монет} other{# монеты}}";

  @ParameterizedTest
  @CsvSource(delimiter = '~', textBlock = """
      0 ~ пусто
      1 ~ 1 монета
      3 ~ 3 монеты
      11 ~ 11 монет
      21 ~ 21 монета
      1.5 ~ 1,5 монеты
      0.99999 ~ 1 монета
      """)
  void russianCountsCoins(double count, String text) {
    var texts = new Translations(RUSSIAN).add(RUSSIAN, Map.of("coins", COINS));
    assertThat(texts.translate("coins", count)).isEqualTo(text);
  }

  @Test
  void everyLanguageCountsAsIcuDoes() {
    List<Double> numbers = new ArrayList<>(List.of(-1.0, 1e3, 2e4, 1e5, 1e6, 2e6, 1.011, 800.0));
    IntStream.range(0, 125).forEach(i -> numbers.addAll(List.of(i * 1.0, i / 10.0, i / 100.0)));
    // Given a plain double, ICU takes 4.1 for 4.09.
    var shown = Maps.toMap(numbers, NumberFormatter.withLocale(Locale.ROOT)::format);
    for (ULocale locale : com.ibm.icu.text.PluralRules.getAvailableULocales()) {
      for (PluralType type : PluralType.values()) {
        var icu = com.ibm.icu.text.PluralRules.forLocale(locale, type);
        PluralRules ours = type == PluralType.CARDINAL ? PluralRules.CARDINAL : PluralRules.ORDINAL;
        Locale language = locale.toLocale();
        if (!language.getLanguage().isEmpty()) {
          assertThat(numbers.stream()
                  .filter(n -> !ours.formOf(n, language).equals(icu.select(shown.get(n)))))
              .as("%s %s", locale, type)
              .isEmpty();
        }
      }
    }
  }

  @Test
  void formsNestAndAreChosenByAnyValue() {
    Translator plain = Translator.none();
    String pattern = """
        {0, plural, one {{1, select, Female {her #'#'} 2 {two} false {no} other {it's {1}}}}
          other {the {0,selectordinal,one{#st} two{#nd} few{#rd} other{#th}}}}""";
    assertThat(plain.translate(pattern, 1, "FEMALE")).isEqualTo("her 1#");
    assertThat(plain.translate(pattern, 1.0, 2.0)).isEqualTo("two");
    assertThat(plain.translate(pattern, 1, false)).isEqualTo("no");
    assertThat(plain.translate(pattern, 1, "{0}")).isEqualTo("it's {0}");
    assertThat(plain.translate(pattern, 22, "")).isEqualTo("the 22nd");
    assertThat(plain.translate("{0,number} {1,plural,other{#}}", true, "x")).isEqualTo("true x");
  }

  @Test
  void aTextWithoutTranslationCountsInItsOwnLanguage() {
    var texts = new Translations(RUSSIAN);
    assertThat(texts.translate("{0,plural,one{# coin} other{# coins}}", 21)).isEqualTo("21 coins");
    texts.setOriginalLanguage(RUSSIAN);
    assertThat(texts.translate(COINS, 21)).isEqualTo("21 монета");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '~', quoteCharacter = '"', textBlock = """
      {0 coins                            ~ column 4 of the text, expected '}'
      a {0                                ~ column 3 of the text, this '{' is never closed
      {0,plural,one{a}}                   ~ needs the form 'other'
      {0,plural,ein{a} other{b}}          ~ 'ein' is not a form
      {0,plural,one{a} one{b} other{c}}   ~ given twice
      {0,plural,one a other{b}}           ~ expected '{' after the form 'one'
      {0,plural}                          ~ expected ','
      {count,plural,other{b}}             ~ an argument's number
      {0} {name}                          ~ an argument's number
      {0,plurl,other{b}}                  ~ 'plurl' is not plural
      {0,choice,1#a|0#b}                  ~ not a style of 'choice'
      {0,choice,0#{0,plural,other{b}}}    ~ cannot hold a plural
      """)
  void aPatternThatCannotWorkIsRefusedWhenLoaded(String pattern, String problem) {
    var texts = new Translations(RUSSIAN);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> texts.add(RUSSIAN, Map.of("bad", pattern, "good", "да")))
        .withMessageContaining("'bad'")
        .withMessageContaining(problem);
    assertThat(texts.translate("good")).isEqualTo("good");
  }

  @Test
  void deepNestingIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TextPattern.parse("{0,select,other{".repeat(50_000)))
        .withMessageContaining("limit of 10");
  }

  @Test
  void itKnowsWhichFormsALanguageWouldMiss() {
    TextPattern pattern = TextPattern.parse("{1} {0,plural,=1{a} other{b}}");
    assertThat(pattern.arguments()).containsExactly(0, 1);
    assertThat(pattern.missingForms(Locale.GERMAN)).isEmpty();
    assertThat(pattern.missingForms(RUSSIAN)).containsExactlyInAnyOrder("one", "few", "many");
  }
}

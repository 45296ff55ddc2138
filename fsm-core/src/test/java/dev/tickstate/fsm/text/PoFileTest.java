package dev.tickstate.fsm.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PoFileTest {
  private static final String GERMAN = """
      msgid ""
      msgstr "Language: de_AT\\n"

      #. A note
      msgctxt "halt"
      msgid "Halt, {0}!"
      msgstr ""
      "Halt, "
      "\\"{0}\\"!"

      #, fuzzy
      #~ msgid "Gone"
      #~ msgstr "Weg"

      msgid "Play"
      msgstr "Öffnen"

      #, fuzzy
      #| msgctxt "mended"
      #| msgid "Helo"
      msgctxt "mended"
      msgid "Hello"
      msgstr "Hallo"

      #, fuzzy
      #| msgctxt "mended"
      msgctxt "guessed"
      msgid "Hell"
      msgstr "Hallo"

      msgctxt "greedy"
      msgid "One {0}"
      msgstr "Zwei {1}"
      """;

  private static Translations load(PoFile file) {
    return new Translations(Locale.forLanguageTag("de-AT")).add(file);
  }

  @Test
  void aTextIsFoundByItsIdWhateverItsOriginalSaysNow() {
    Translations texts = load(PoFile.parse("any.po", GERMAN));
    assertThat(texts.translateById("halt", "Stop, {0}!", "Bo")).isEqualTo("Halt, \"Bo\"!");
    assertThat(texts.translateById("new", "Play")).isEqualTo("Öffnen");
    assertThat(texts.translateById("mended", "Hello")).isEqualTo("Hallo");
    assertThat(texts.translateById("guessed", "Hell")).isEqualTo("Hell");
    assertThat(texts.translateById("greedy", "One {0}", 1)).isEqualTo("One 1");
    assertThat(texts.translate("Gone")).isEqualTo("Gone");
  }

  @Test
  void aFileAsPeopleSaveItReadsLikeACleanOne() throws IOException {
    String saved = "\uFEFF" + GERMAN.replace("\n", " \r\n").replace("Ö", "O\u0308");
    for (var charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE)) {
      assertThat(PoFile.read("a.po", new ByteArrayInputStream(saved.getBytes(charset)))
              .entries())
          .isEqualTo(PoFile.parse("a.po", GERMAN).entries());
    }
    var latin = new ByteArrayInputStream(GERMAN.getBytes(StandardCharsets.ISO_8859_1));
    assertThatThrownBy(() -> PoFile.read("a.po", latin))
        .hasMessageStartingWith("a.po:16: it is not UTF-8");
  }

  @Test
  void aTemplateKeepsAnyTextAsText() {
    String odd = "a \"b\" \\n\nmsgid \"c\"\t";
    var original = new PoFile.Original(odd, odd, List.of(odd), odd);
    PoFile file = PoFile.parse("texts/pt_BR.po", PoFile.template(List.of(original, original)));
    assertThat(file.entries()).containsExactly(new PoFile.Entry(odd, odd, "", false, 12));
    assertThat(file.language()).isEqualTo(Locale.forLanguageTag("pt-BR"));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
      msgid "a"|msgstr "b                         ~ 2: the text has no closing quote
      msgid "a"|msgstr "b "c""                    ~ 2: the text goes on
      msgid "a"|msgstr “b”                        ~ 2: expected msgctxt
      msgid "a"|msgid "b"|msgstr ""               ~ 1: this entry has no msgstr
      msgid "a"                                   ~ 1: this entry has no msgstr
      msgstr "a"                                  ~ 1: this msgstr has no msgid
      msgid "a"|msgid_plural "b"                  ~ 2: msgid_plural is not supported
      msgid "a"|msgstr ""|msgid "a"|msgstr ""     ~ 4: 'a' is translated on line 2 too
      msgid "{0}"|msgstr "{O}"                    ~ 2: at column 1
      msgid "a"|msgstr "b"                        ~ 1: it names no language
      """)
  void aBadFileIsRefusedAtItsLine(String text, String problem) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PoFile.parse("texts.po", text.replace('|', '\n')))
        .withMessageStartingWith("texts.po:" + problem);
  }

  @Test
  void twoScriptsOfALanguageStayApart() {
    var texts = new Translations(Locale.forLanguageTag("zh-Hant"))
        .add(PoFile.parse("zh_hant.po", "msgid \"door\"\nmsgstr \"門\""))
        .add(PoFile.parse("zh-Hans.po", "msgid \"door\"\nmsgstr \"门\""));
    assertThat(texts.translate("door")).isEqualTo("門");
    texts.setLanguage(texts.languages().get(1));
    assertThat(texts.translate("door")).isEqualTo("门");
  }
}

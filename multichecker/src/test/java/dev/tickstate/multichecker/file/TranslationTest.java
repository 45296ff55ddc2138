package dev.tickstate.multichecker.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.text.PoFile;
import dev.tickstate.fsm.text.Translations;
import dev.tickstate.multichecker.MenuFixture;
import dev.tickstate.multichecker.Multichecker;
import dev.tickstate.multichecker.ui.MenuView;
import dev.tickstate.multichecker.ui.MulticheckerUI;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TranslationTest extends MenuFixture {
  private static final String SHOP = """
      id: shop
      enabled: true
      title: Shop
      numbers: {gold: 21}
      arguments: [gold, she]
      lines:
        - {id: purse, Bram: "You have {0,plural,one{# coin} other{# coins}}.", tags: [calm]}
      items:
        - {name: Sword, uid: sword, lock_expression: gold >= 50}
        - {name: Size, uid: size, value: {number: size, options: [Small]}}
      """;
  private static final String PURSE =
      "У вас {0,plural,one{# монета} few{# монеты} many{# монет} other{# монеты}}.";

  private static MenuFile read(String yaml) {
    return MenuFile.parse("shop.yaml", yaml);
  }

  /** Fills the template as a translator would: every text gets a mark, and the line is Russian. */
  private static String russian(String purse) {
    return PoFile.template(read(SHOP).texts())
        .replaceAll("msgid \"(.+)\"\nmsgstr \"\"", "msgid \"$1\"\nmsgstr \"ru $1\"")
        .replaceFirst("ru You have.*\\.", purse);
  }

  private static List<String> check(String yaml, String po) {
    return read(yaml).checkTranslations(PoFile.parse("ru.po", po)).stream()
        .map(MenuWarning::toString)
        .toList();
  }

  @Test
  void theTemplateGivesSpeakerAndContext() {
    assertThat(PoFile.template(read(SHOP).texts())).contains("""
        #. Speaker: Bram
        #. In the menu 'shop'.
        #. Tags: calm
        #. {0} is gold
        #. {1} is she
        #: shop.yaml:7
        msgctxt "line/purse"
        """);
  }

  @Test
  void everyTextIsTranslatedAlsoAfterItsOriginalIsEdited() {
    var texts =
        new Translations(Locale.forLanguageTag("ru")).add(PoFile.parse("ru.po", russian(PURSE)));
    var ui = MulticheckerUI.of(menus, texts);
    Multichecker shop = add(SHOP.replace("You have", "You own").replace("Sword", "Blade"));
    assertThat(ui.frame(5).orElseThrow().linesAsText())
        .containsExactly("ru Shop", "ru Bram: У вас 21 монета.");
    shop.accept();
    MenuView view = ui.view().orElseThrow();
    assertThat(view.focusAsText()).contains("ru Sword", "ru Needs: ru ru gold at least 50");
    assertThat(view.items().get(1).value().plain()).isEqualTo("ru Small");
    ui.showBacklog();
    assertThat(ui.frame(5).orElseThrow().text().get(0).text().plain())
        .isEqualTo("У вас 21 монета.");
  }

  @Test
  void aCheckFindsWhatIsMissingStaleAndUnused() {
    assertThat(check(SHOP, russian(PURSE))).isEmpty();
    assertThat(check(
            SHOP.replace("title: Shop", "description: Wares").replace("Sword", "Blade"),
            russian(PURSE)))
        .satisfiesExactly(
            first ->
                assertThat(first).startsWith("shop.yaml:3:14: missing: 'menu/shop/description'"),
            second -> assertThat(second)
                .contains("ru.po:", "stale:", "\"Sword\", which is now \"Blade\""),
            third -> assertThat(third).contains("ru.po:", "unused:", "menu/shop/title"));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '~', quoteCharacter = '"', textBlock = """
      Много.                            ~ reads none but its original reads {0}
      {0} {2}                           ~ reads {0}, {2} but
      {0,plural,one{a} other{b}}        ~ needs the plural's many, few
      ""                                ~ missing: 'line/purse'
      {0} {1,select,true{a} other{b}}   ~
      """)
  void aCheckComparesArgumentsAndForms(String translation, String problem) {
    List<String> found = check(SHOP, russian(translation));
    assertThat(found).hasSize(problem == null ? 0 : 1).allMatch(text -> text.contains(problem));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
      other{# coins}  ~ ``                ~ 7:23: a text of the menu cannot work
      title: Shop     ~ title: Shop {2}   ~ 3:8: a text reads {2}, counted from 0, but the menu has 2
      name: Sword     ~ name: "Sword {0}" ~ 9:12: a text reads {0}, counted from 0, but the item has 0
      """)
  void aPatternThatCannotWorkIsRefusedAtItsPlace(String from, String to, String error) {
    assertThatThrownBy(() -> read(SHOP.replace(from, to)))
        .hasMessageStartingWith("shop.yaml:" + error);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void idsAreWrittenIntoEveryLayoutAndKeepTheComments(String ending) {
    String yaml = """
        id: m # the first
        lines:
          - Rain falls. # slowly
          - A text that
            runs on.
          - |
            Two
            rows.
          - Guard: Halt!
          - &again {Guard: "Café 😀", condition: met}
          - *again
          - one_of: [Hi 😀, 'Ho "there"', Guard: Hm.]
        items:
          - name: Who are you?
            lines: Nobody.
          - &bye {name: Bye, close: true}
          - {<<: *bye, name: Farewell}
        """.replace("\n", ending);
    String written = MenuFile.withIds("m.yaml", yaml);
    assertThat(written).contains("# the first", "# slowly", "uid: \"m.Who are you?\"" + ending);
    assertThat(MenuFile.withIds("m.yaml", written)).isEqualTo(written);
    String edited =
        written.replaceAll("(Rain|runs|rows|Halt|Caf|Hi|there|Hm|Nobody|name: \\w)", "$1x");
    assertThat(read(edited).texts().stream().map(PoFile.Original::id))
        .isEqualTo(read(yaml).texts().stream().map(PoFile.Original::id).toList());
  }

  @Test
  void idsAreWrittenIntoJson() {
    assertThat(MenuFile.withIds(
            "m.json",
            "{\"id\": \"m\", \"lines\": [\"😀\", \"b\"], \"items\": [{\"name\": \"a\"}]}"))
        .contains("{\"uid\": \"m.a\", \"name\"", "\", \"text\": \"b\"}");
  }

  @Test
  void theManualsRoundTrip(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("shop.yaml"), SHOP);
    Files.writeString(folder.resolve("ru.po"), russian(PURSE));

    MenuFile file = MenuFile.readAll(folder);
    Files.writeString(folder.resolve("menus.pot"), PoFile.template(file.texts()));

    PoFile russian = PoFile.parse("ru.po", Files.readString(folder.resolve("ru.po")));
    List<MenuWarning> problems = file.checkTranslations(russian);

    Translations texts = new Translations(russian.language()).add(russian);
    var ui = MulticheckerUI.of(menus, texts);

    file.menus().forEach(menus::add);
    assertThat(problems).isEmpty();
    assertThat(ui.frame(1).orElseThrow().line()).isEqualTo("У вас 21 монета.");
  }
}

package example.libgdx;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tickstate.fsm.text.PoFile;
import dev.tickstate.multichecker.file.MenuFile;
import dev.tickstate.pagesets.PageTexts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class RussianTest {
  private static final Path ASSETS = Path.of("src/main/resources");

  private final PoFile russian = PoFile.parse("ru.po", Files.readString(ASSETS.resolve("ru.po")));

  RussianTest() throws IOException {}

  @Test
  void theShopAndThePagesOwnWordsAreTranslatedAndCurrent() {
    assertEquals(List.of(), MenuFile.read(ASSETS.resolve("shop.yaml")).checkTranslations(russian));
    List<String> ids = russian.entries().stream().map(PoFile.Entry::id).toList();
    PageTexts.of(Locale.ENGLISH).keySet().forEach(key -> assertTrue(ids.contains(key), key));
  }

  @Test
  void theFontHasEveryLetter() throws IOException {
    String font = Files.readString(ASSETS.resolve("font.fnt"));
    for (PoFile.Entry entry : russian.entries()) {
      for (char letter : entry.translation().replaceAll("[{}#]", "").toCharArray()) {
        assertTrue(font.contains("char id=" + (int) letter + " "), letter + " in " + entry.id());
      }
    }
  }
}

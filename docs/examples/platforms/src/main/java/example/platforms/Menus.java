package example.platforms;

import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.fsm.text.CellGrid;
import dev.tickstate.fsm.text.PoFile;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Translations;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.keylock.KeyRegistry;
import dev.tickstate.keylock.LockExpression;
import dev.tickstate.keylock.LockSyntaxException;
import dev.tickstate.pagesets.MenuPage;
import dev.tickstate.pagesets.Navigator;
import dev.tickstate.pagesets.PageSet;
import dev.tickstate.pagesets.PageTree;
import dev.tickstate.pagesets.PromptPage;
import dev.tickstate.pagesets.Question;
import dev.tickstate.pagesets.TextPage;
import java.util.List;

/** Locks and page sets, with no engine named. */
final class Menus {
  private Menus() {}

  static void locks() {
    var keys = new KeyRegistry();
    keys.setNumber("gold", 20);
    var toll = LockExpression.parse("0 & gold >= 50.5", List.of("has_pass"));
    System.out.println("the gate needs " + toll.whyLocked(keys));
    keys.watch(toll).addListener(isOpen -> System.out.println("the gate is open: " + isOpen));
    keys.setActivated("has_pass", true);
    keys.setNumber("gold", 60);
    try {
      LockExpression.parse("gold >= ", List.of());
    } catch (LockSyntaxException e) {
      System.out.println(e.getMessage());
    }
  }

  static void pageSets() {
    Question<String> name = Question.of("name");
    Question<Integer> lives = Question.of("lives");
    PageSet setup = PageSet.builder("setup")
        .page(TextPage.of(name, "Who is playing?").byDefault("Ada"))
        .page(PromptPage.of(lives, "Difficulty").choice("Easy", 9).choice("Hard", 1))
        .output(answers -> System.out.println(answers.get(name) + " has " + answers.get(lives)))
        .build();
    PageSet title = PageSet.of("title", MenuPage.of("Deep Caves").sub("New game", "setup"));
    Navigator menus = Navigator.start(PageTree.of(title, setup));
    var random = new SeededRandom(4);
    var commands = List.of(MenuCommand.ATTACK, MenuCommand.MOVE_SOUTH);
    var screen = new CellGrid(50, 12);
    long trail = 0;
    for (int step = 0; step < 40; step++) {
      menus.tick(Input.of(random.pick(commands)).withTyped(step % 5 == 0 ? "é" : ""));
      menus.draw(screen, Theme.MIDNIGHT, Translator.none());
      trail = trail * 31 + screen.toString().hashCode();
    }
    System.out.println("page sets " + trail);
  }

  static void translations() {
    PoFile polish = PoFile.parse("pl.po", """
        msgctxt "cats"
        msgid "{0,plural,one{# cat} other{# cats}}"
        msgstr "{0,plural,one{# kot} few{# koty} many{# kot\u00f3w} other{# kota}}"
        """);
    var texts = new Translations(polish.language()).add(polish);
    for (int count : List.of(1, 2, 12, 22)) {
      System.out.println(texts.translate("cats", count).replace('\u00f3', 'o'));
    }
    System.out.println(texts.translate(
        "{0,select,she{her} other{their}} {1,selectordinal,two{#nd} other{#th}}", "she", 22));
  }
}

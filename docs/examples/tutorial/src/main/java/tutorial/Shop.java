package tutorial;

import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.file.MenuFile;
import dev.tickstate.multichecker.ui.ItemView;
import dev.tickstate.multichecker.ui.MulticheckerUI;
import java.nio.file.Path;

/** A shop whose rules are all in its file. */
public final class Shop {
  /** Buys the boots, and looks at the springs. */
  public static void main(String[] args) {
    Hero hero = new Hero();
    var menus = new MenuSystem();
    menus.keys().setNumber("gold", 60);
    menus.actions().function("jump_higher", () -> hero.jumpSpeed++);
    menus.add(MenuFile.read(Path.of("shop.yaml")).menu()).open();

    var ui = MulticheckerUI.of(menus, Translator.none());
    draw("With 60 gold", ui);
    ui.tick(Input.of(MenuCommand.ATTACK));
    ui.tick(Input.of(MenuCommand.MOVE_SOUTH));
    draw("After Enter and Down", ui);
    menus.keys().setNumber("gold", 25);
    draw("With 25 gold", ui);
    System.out.println("The hero jumps at speed " + hero.jumpSpeed);
  }

  static void draw(String heading, MulticheckerUI ui) {
    System.out.println(heading);
    for (ItemView item : ui.view().orElseThrow().items()) {
      String lock = item.isLocked() ? " (" + item.lockedReason() + ")" : "";
      System.out.println((item.isFocused() ? "> " : "  ") + item.label() + lock);
    }
  }
}

package example.platforms;

import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.text.CellGrid;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.multichecker.MenuSnapshot;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.file.MenuFile;
import dev.tickstate.multichecker.ui.CellMenuRenderer;
import dev.tickstate.multichecker.ui.MulticheckerUI;

/**
 * A conditional menu from YAML, with a lock and actions, and one from JSON, played, drawn and
 * saved.
 */
final class Shop {
  private Shop() {}

  static void visit() {
    var menus = new MenuSystem();
    menus.keys().setNumber("gold", 70);
    MenuFile.parse("smith.yaml", """
        id: smith
        game_keys: [gold]
        items:
          - name: Buy a sword
            lock_expression: gold >= 50
            callables_on_pressed: ["gold = gold - 50", "set_key('has_' + 'sword', gold < 50)"]
        """).menus().forEach(menus::add);
    MenuFile.parse("inn.json", "{\"id\": \"inn\", \"items\": [{\"name\": \"Rest\"}]}")
        .menus()
        .forEach(menus::add);
    menus.menu("smith").open();
    var renderer = CellMenuRenderer.of(MulticheckerUI.of(menus, Translator.none()));
    renderer.tick(Input.of(MenuCommand.ATTACK));
    menus.restore(MenuSnapshot.fromText(menus.snapshot().toText()));
    var screen = new CellGrid(40, 8);
    renderer.draw(screen, Theme.MIDNIGHT);
    System.out.println(screen);
    System.out.println("shop " + MenuSnapshot.codec().write(menus.snapshot()));
  }
}

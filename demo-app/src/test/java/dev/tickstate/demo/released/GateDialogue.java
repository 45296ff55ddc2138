package dev.tickstate.demo.released;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.multichecker.MenuLine;
import dev.tickstate.multichecker.MenuSnapshot;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.Multichecker;
import dev.tickstate.multichecker.file.MenuFile;
import java.util.List;

/** A conversation that is saved on its lines and in its replies. The samples depend on it all. */
final class GateDialogue {
  private static final MenuFile FILE = MenuFile.parse("gate.yaml", """
      id: gate
      numbers: {gold: 8}
      callables_on_closed: met = true
      lines:
        - Rain drips from the gate.
        - {Guard: "Halt! Who are you?", condition: "!met", tags: [stern]}
        - {Guard: You again., condition: met}
      items:
        - name: Who are you looking for?
          lines:
            - Guard: A thief in a red hat.
            - You take off your hat.
        - name: Here are five coins.
          lock_expression: gold >= 5
          callables_on_pressed: gold = gold - 5
          lines:
            - Guard: Hm.
            - Guard: In you go.
          goto: yard
        - name: Goodbye.
          close: true
      ---
      id: yard
      lines:
        - Cook: Grab a knife.
        - The turnips wait.
      items:
        - {name: Peel, callables_on_pressed: gold = gold + 3, lines: [Your fingers ache.]}
        - {name: Pocket one, uid: turnip, once: true}
        - {name: Leave, goto: gate}
      """);

  private GateDialogue() {}

  static Subject start() {
    return of(menus(Engine.COMPILED));
  }

  static Subject load(String save, Engine engine) {
    MenuSystem menus = menus(engine);
    menus.restore(MenuSnapshot.fromText(save));
    return of(menus);
  }

  static SaveData input(SeededRandom random) {
    return SaveData.builder().put("item", random.nextInt(3)).build();
  }

  private static MenuSystem menus(Engine engine) {
    MenuSystem menus = MenuSystem.builder().engine(engine).build();
    FILE.menus().forEach(menus::add);
    return menus;
  }

  private static Subject of(MenuSystem menus) {
    return new Subject(
        input -> step(menus, input.getInt("item")),
        () -> List.of(
                menus.keys().number("gold"),
                menus.current().map(Multichecker::id).orElse(""),
                menus.current().map(Multichecker::currentId).orElse(-1),
                menus.current().flatMap(Multichecker::line).map(MenuLine::text).orElse(""))
            .hashCode(),
        () -> menus.snapshot().toText());
  }

  private static void step(MenuSystem menus, int item) {
    Multichecker menu = menus.current().orElse(null);
    if (menu == null) {
      menus.menu("gate").setEnabled(true);
      menus.menu("gate").open();
    } else if (menu.line().isPresent()) {
      menu.accept();
    } else {
      menu.choose(item);
    }
  }
}

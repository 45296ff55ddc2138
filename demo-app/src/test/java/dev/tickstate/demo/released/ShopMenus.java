package dev.tickstate.demo.released;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.multichecker.MenuSnapshot;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.Multichecker;
import dev.tickstate.multichecker.file.MenuFile;
import java.time.Duration;

/** Menus with everything that a menu save stores. The samples depend on every line of them. */
final class ShopMenus {
  private static final MenuFile FILE = MenuFile.parse("shop.yaml", """
      id: shop
      game_keys: [gold]
      items:
        - name: Work
          callables_on_pressed: gold = gold + 20
        - name: Sword
          uid: has_sword
          once: true
          lock_expression: gold >= 50
          callables_on_pressed: gold = gold - 50
        - name: Haste
          uid: haste
          timer: 3
          lock_expression: has_sword
          hide_when_locked: true
        - name: Options
          callables_on_pressed: open_menu('options')
      ---
      id: options
      groups: {difficulty: {min: 1}}
      items:
        - {name: Easy, group: difficulty}
        - {name: Hard, group: difficulty}
        - {name: Music, uid: music, toggled: true, initially_on: true}
        - name: Volume
          lock_expression: music
          value: {number: volume, max: 10, initial: 7}
      """);

  private ShopMenus() {}

  static Subject start() {
    MenuSystem menus = menus(Engine.COMPILED);
    menus.keys().setNumber("gold", 0.5);
    return of(menus);
  }

  static Subject load(String save, Engine engine) {
    MenuSystem menus = menus(engine);
    menus.restore(MenuSnapshot.fromText(save));
    return of(menus);
  }

  static SaveData input(SeededRandom random) {
    return SaveData.builder()
        .put("item", random.nextInt(4))
        .put("deed", random.nextInt(6))
        .build();
  }

  private static MenuSystem menus(Engine engine) {
    MenuSystem menus = MenuSystem.builder().engine(engine).build();
    FILE.menus().forEach(menus::add);
    return menus;
  }

  private static Subject of(MenuSystem menus) {
    return new Subject(
        input -> step(menus, input.getInt("item"), input.getInt("deed")),
        () -> MenuSnapshot.codec().write(menus.snapshot()).checksum(),
        () -> menus.snapshot().toText());
  }

  private static void step(MenuSystem menus, int item, int deed) {
    if (menus.current().isEmpty()) {
      menus.menu("shop").open();
    }
    Multichecker menu = menus.current().orElseThrow();
    switch (deed) {
      case 0 -> menu.cancel();
      case 1 -> menu.adjust(item, -1);
      case 2 -> menu.moveFocus(1);
      default -> menu.choose(item);
    }
    menus.tick(Duration.ofMillis(250));
  }
}

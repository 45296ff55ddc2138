package dev.tickstate.demo.released;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.tickstate.fsm.Engine;
import dev.tickstate.multichecker.MenuLine;
import dev.tickstate.multichecker.MenuSnapshot;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.Multichecker;
import dev.tickstate.multichecker.ink.InkDialogue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** An Ink story that is saved on its lines and among its choices. */
final class KeeperStory {
  private KeeperStory() {}

  static Subject start() {
    return of(menu(Engine.COMPILED));
  }

  static Subject load(String save, Engine engine) {
    Multichecker menu = menu(engine);
    menu.system().restore(MenuSnapshot.fromText(save));
    return of(menu);
  }

  private static Multichecker menu(Engine engine) {
    MenuSystem menus = MenuSystem.builder().engine(engine).build();
    menus.actions().function("ring_bell", () -> {});
    try {
      String story =
          Resources.toString(Resources.getResource(KeeperStory.class, "keeper.ink.json"), UTF_8);
      return InkDialogue.add(menus, "keeper", story).menu();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Subject of(Multichecker menu) {
    return new Subject(
        input -> step(menu, input.getInt("item")),
        () -> List.of(
                menu.system().keys().number("gold"),
                menu.system().keys().isActive("trusted"),
                menu.system().current().isPresent(),
                menu.line().map(MenuLine::text).orElse(""))
            .hashCode(),
        () -> menu.system().snapshot().toText());
  }

  private static void step(Multichecker menu, int item) {
    if (menu.system().current().isEmpty()) {
      menu.open();
    } else if (menu.line().isPresent()) {
      menu.accept();
    } else {
      menu.choose(item);
    }
  }
}

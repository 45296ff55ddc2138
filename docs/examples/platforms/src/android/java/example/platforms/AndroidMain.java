package example.platforms;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.ResilientSave;
import dev.tickstate.fsm.save.SaveData;
import java.io.File;

/**
 * What is shrunk for Android: charts, a crowd, a chart file, saves on disk and both kinds of menu.
 */
public final class AndroidMain {
  private AndroidMain() {}

  /** Prints the same lines on every run. The argument is a folder for the save. */
  public static void main(String[] arguments) {
    Charts.machine(Engine.byDefault());
    Charts.crowd();
    Wolves.hunt();
    Saves.strings();
    Worlds.twoPlayers();
    Worlds.recording();
    Menus.locks();
    Menus.pageSets();
    Shop.visit();

    var file = ResilientSave.of(
        new File(arguments[0], "hero.json").toPath(), Saves.FORMAT, System.out::println);
    file.save(SaveData.builder().put("gold", 50).build());
    System.out.println("loaded " + file.load().orElseThrow());
  }
}

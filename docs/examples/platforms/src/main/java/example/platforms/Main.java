package example.platforms;

import dev.tickstate.fsm.Engine;

/** Everything that runs on the web. It prints the same lines on a JVM and under node. */
public final class Main {
  private Main() {}

  /** Takes no arguments. */
  public static void main(String[] arguments) {
    System.out.println("engine " + Engine.byDefault());
    Charts.machine(Engine.byDefault());
    Charts.crowd();
    PlainChart.run();
    Wolves.hunt();
    Saves.strings();
    Worlds.twoPlayers();
    Worlds.recording();
    Menus.locks();
    Menus.pageSets();
    Menus.translations();
    Games.kroz();
    Games.lily();
    Games.superjack();
  }
}

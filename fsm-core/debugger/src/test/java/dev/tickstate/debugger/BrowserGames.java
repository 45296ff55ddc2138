package dev.tickstate.debugger;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Inspectable;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/**
 * Runs the games of the browser's tests, one after another. It reads a command a line and answers
 * each with a line: {@code start NAME} with the debugger's address, and any other once the game's
 * thread has carried it out.
 */
final class BrowserGames {
  private final Queue<String> commands = new ConcurrentLinkedQueue<>();
  private Debugger debugger;
  private Thread thread;
  private Runnable duringNextTick;
  private boolean over;

  public static void main(String[] arguments) throws IOException, InterruptedException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    BrowserGames games = new BrowserGames();
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      if (line.startsWith("start ")) {
        games.stop();
        games = new BrowserGames();
        games.start(line.substring("start ".length()));
        System.out.println(games.debugger.address());
      } else if (line.equals("stop")) {
        games.stop();
        System.out.println("stopped");
      } else {
        games.commands.add(line);
      }
    }
    games.stop();
  }

  private void stop() throws InterruptedException {
    if (thread != null) {
      thread.interrupt();
      thread.join();
    }
    if (debugger != null) {
      debugger.close();
    }
  }

  private void start(String name) throws IOException {
    switch (name) {
      case "sentry" -> {
        SentryGame game = new SentryGame();
        run(game, game::tick, command -> {});
      }
      case "hero" -> {
        HeroGame game = new HeroGame();
        run(game, game::tick, command -> obey(game, command));
      }
      case "wolf" -> {
        WolfGame game = new WolfGame();
        run(game, game.machine::tick, command -> game.hurt = true);
      }
      case "den", "the same den" -> {
        DenGame game = new DenGame(name.equals("den") ? emptyFolder() : Path.of("den"));
        run(game, game::tick, command -> game.recorded = true);
        debugger.editing(game.live);
      }
      case "no game" -> {
        Path file = Files.writeString(emptyFolder().resolve("wolf.yaml"), DenGame.WOLF);
        debugger = Debugger.edit(file);
      }
      case "sound" -> open(2_000, Shifts.SOUND);
      case "forgetful" -> open(300, new Shifts(0, 0, false, true));
      case "differs and crashes" -> open(300, new Shifts(50, 200, false, false));
      case "differs and asserts" -> open(300, new Shifts(50, 200, true, false));
      default -> throw new IllegalArgumentException(name);
    }
  }

  /** The tests look into this folder, in the directory that they share with this program. */
  private static Path emptyFolder() throws IOException {
    Path folder = Files.createDirectories(Path.of("den"));
    MoreFiles.deleteDirectoryContents(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    return folder;
  }

  private void open(int steps, Shifts rules) {
    debugger = Debugger.open(Shifts.recording(steps), rules, Engine.COMPILED);
  }

  private void obey(HeroGame game, String command) {
    switch (command) {
      case "embolden" -> game.brave = true;
      case "stun" -> game.hero.send("stun");
      case "stun a member" -> game.party.send(game.members[7], "stun");
      case "replace" -> game.hero = HeroGame.HERO.start(Engine.COMPILED, game);
      case "hurry" -> {
        for (int i = 0; i < 6_000 && debugger.beginTick(); i++) {
          game.tick();
        }
      }
      case "fall and end", "fall and close", "fall and hang" ->
        duringNextTick = () -> {
          game.hero.send("fall");
          over = true;
          if (command.endsWith("close")) {
            debugger.close();
          } else if (command.endsWith("hang")) {
            sleep(Long.MAX_VALUE);
          }
        };
      default -> throw new IllegalArgumentException(command);
    }
  }

  private void run(Inspectable game, Runnable tick, Consumer<String> obey) {
    debugger = Debugger.attach(game);
    thread = new Thread(() -> {
      while (!over && sleep(16)) {
        String command = commands.poll();
        if (command != null) {
          obey.accept(command);
          System.out.println("done");
        }
        if (debugger.beginTick()) {
          tick.run();
          if (duringNextTick != null) {
            duringNextTick.run();
          }
        }
      }
    });
    thread.start();
  }

  private static boolean sleep(long millis) {
    try {
      Thread.sleep(millis);
      return true;
    } catch (InterruptedException e) {
      return false;
    }
  }
}

package dev.tickstate.demo.guild;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.tickstate.demo.DemoDriver;
import dev.tickstate.demo.app.Launch;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.multichecker.MenuLayout;
import dev.tickstate.multichecker.Multichecker;
import dev.tickstate.multichecker.MulticheckerItem;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Plays the guild through the demo's real input, by keyboard or by tapping alone. */
final class Visitor implements AutoCloseable {
  final DemoDriver demo;
  final Guild guild;

  private final boolean tapping;

  Visitor(Path dataDir, Engine engine, boolean tapping) {
    this(DemoDriver.start("guild", new Launch(engine, 1, dataDir)), tapping);
  }

  /** Plays an edited menu file. */
  Visitor(Path dataDir, Path menus) {
    this(
        DemoDriver.start("guild", new Launch(Engine.COMPILED, 1, dataDir), List.of(using(menus))),
        false);
  }

  private static GuildAttraction using(Path menus) {
    var guild = new GuildAttraction();
    guild.useMenus(menus);
    return guild;
  }

  private Visitor(DemoDriver demo, boolean tapping) {
    this.demo = demo;
    this.guild = ((GuildScene) demo.scene()).guild();
    this.tapping = tapping;
  }

  /** Closes every menu, walks to a station and uses it. */
  Visitor use(Station station) {
    closeMenus();
    if (tapping) {
      demo.click(station.x * Picture.SCALE, 100);
    } else {
      while (guild.place() != station) {
        demo.tap(station.compareTo(guild.place()) > 0 ? Key.RIGHT : Key.LEFT);
      }
      demo.tap(Key.ENTER);
    }
    demo.until(() -> guild.menuAt(station).orElseThrow().isEnabled(), 200);
    return this;
  }

  Visitor closeMenus() {
    listen();
    for (int left = guild.menus.openMenus().size(); left > 0; left--) {
      if (tapping) {
        tapLine("Esc Close", 72);
      } else {
        demo.tap(Key.ESCAPE);
      }
    }
    assertThat(guild.menus.openMenus()).isEmpty();
    return this;
  }

  /** Moves past every line that waits, and returns what the screen showed meanwhile. */
  String listen() {
    StringBuilder shown = new StringBuilder();
    for (int lines = 0; guild.menus.current().flatMap(Multichecker::line).isPresent(); lines++) {
      assertThat(lines).as("lines heard").isLessThan(20);
      shown.append(demo.text());
      if (tapping) {
        demo.clickCell(40, 16);
      } else {
        demo.tap(Key.ENTER);
      }
    }
    return shown.toString();
  }

  /** Listens and then chooses, for each item in turn, by name less the leading "guild.". */
  Visitor choose(String... names) {
    for (String name : names) {
      listen();
      Multichecker menu = guild.menus.current().orElseThrow();
      int id = menu.idOf("guild." + name);
      if (tapping) {
        tap(menu, id);
      } else {
        demo.tap(Key.HOME);
        while (menu.currentId() != id) {
          demo.tap(menu.definition().layout() == MenuLayout.VERTICAL ? Key.DOWN : Key.RIGHT);
        }
        demo.tap(Key.ENTER);
      }
    }
    return this;
  }

  private void tap(Multichecker menu, int id) {
    MulticheckerItem item = menu.items().get(id);
    boolean readFirst = id != menu.currentId() && !item.description().isEmpty() && !item.toggled();
    for (int taps = readFirst ? 2 : 1; taps > 0; taps--) {
      if (menu.definition().layout() == MenuLayout.GRID) {
        demo.click(100 + 212 * (id % 3), 258 + 32 * (id / 3));
      } else {
        tapLine(demo.demo().translations().translate(item.name()), -1);
      }
    }
  }

  /** Taps the menu's row that has a text, counting from the row of its upper border. */
  private void tapLine(String text, int column) {
    List<String> lines =
        demo.text().lines().dropWhile(line -> !line.contains("┌")).toList();
    int index = Iterables.indexOf(lines, line -> line.contains(text));
    assertThat(index).as("%s in %s", text, lines).isNotNegative();
    int row = guild.isOpen("tutor") ? 24 : 14 + index;
    demo.clickCell(column < 0 ? lines.get(index).indexOf(text) : column, row);
  }

  /** Joins the guild for gold or for learning. */
  Visitor join(String reason) {
    return use(Station.MASTER).choose("master.join", "oath." + reason);
  }

  /** Does jobs, reading the geese rightly. */
  Visitor work(String... jobs) {
    for (String job : jobs) {
      use(Station.BOARD).choose("job." + job);
      if (job.equals("escort")) {
        choose(guild.has("charging") ? "geese.dodge" : "geese.stand");
      }
      listen();
    }
    return this;
  }

  Visitor learn(String... lessons) {
    return use(Station.TUTOR).choose(lessons);
  }

  Visitor buy(String... wares) {
    return use(Station.SMITH).choose(wares);
  }

  /** Lets game time pass without drawing every frame of it. */
  Visitor pass(Duration time) {
    demo.scene().tick(Input.of(), time);
    demo.frames(1);
    return this;
  }

  double number(String name) {
    return guild.keys.number(name);
  }

  @Override
  public void close() {
    demo.close();
  }
}

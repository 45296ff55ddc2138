package dev.tickstate.demo.guild;

import dev.tickstate.demo.menus.MenuResources;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.save.ResilientSave;
import dev.tickstate.keylock.KeyRegistry;
import dev.tickstate.multichecker.MenuEvent;
import dev.tickstate.multichecker.MenuSnapshot;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.Multichecker;
import dev.tickstate.multichecker.file.MenuFile;
import java.time.Duration;

/** The guild's menus with their clock and their save. The rules are all in {@code guild.yaml}. */
final class Guild {
  static final String SAVE = "guild.json";

  private static final Duration HOUR = Duration.ofSeconds(5);
  private static final String PLACE = "place";

  final MenuSystem menus;
  final KeyRegistry keys;

  private final ResilientSave<MenuSnapshot> save;
  private boolean unsaved;

  Guild(Services services, Runnable leave) {
    this.menus =
        MenuSystem.builder().engine(services.engine()).pauses(services.pauses()).build();
    this.keys = menus.keys();
    this.save = services.stored(SAVE, MenuSnapshot.format());
    menus
        .actions()
        .function("leave", leave)
        .function("start_afresh", () -> menus.restore(MenuSnapshot.empty()));
    file().menus().forEach(menus::add);
    save.load().ifPresent(menus::restore);
    menus.addListener(event -> unsaved |= event.kind() == MenuEvent.Kind.CURRENT_ID_CHANGED);
  }

  static MenuFile file() {
    return MenuResources.read(Guild.class, "guild.yaml");
  }

  /** Returns the station that the player stands at or walks to. */
  Station place() {
    return Station.at((int) keys.number(PLACE));
  }

  void setPlace(Station place) {
    keys.setNumber(PLACE, place.index);
  }

  Multichecker menuAt(Station station) {
    return menus.menu(station.menuId());
  }

  /** Enables the menu of the player's place once the player is there, and no other station's. */
  void offerMenu(boolean arrived) {
    for (Station station : Station.values()) {
      boolean wanted = arrived && station == place();
      if (menuAt(station).isEnabled() != wanted) {
        menuAt(station).setEnabled(wanted);
      }
    }
  }

  boolean isAnyMenuOpen() {
    return !menus.openMenus().isEmpty();
  }

  boolean isTimeStopped() {
    return menus.pauses().isPaused();
  }

  boolean has(String key) {
    return keys.isActive(key);
  }

  /** Returns the time of day, from 0 up to 24. */
  double hour() {
    return Math.abs(keys.number("hour") % 24);
  }

  /** Returns a count that runs only with game time, for everything that moves in the hall. */
  int ticks() {
    return (int) (hour() * HOUR.toSeconds() * 60);
  }

  void tick(Duration step) {
    menus.tick(step);
    if (!isTimeStopped()) {
      keys.setNumber("hour", (hour() + (double) step.toNanos() / HOUR.toNanos()) % 24);
    }
    if (unsaved) {
      save();
    }
  }

  /** Saves, and lets go of every pause. */
  void close() {
    save();
    menus.menus().forEach(Multichecker::dispose);
  }

  private void save() {
    unsaved = false;
    save.save(menus.snapshot());
  }
}

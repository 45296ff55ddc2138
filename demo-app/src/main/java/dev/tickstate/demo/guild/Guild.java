package dev.tickstate.demo.guild;

import com.google.common.primitives.Doubles;
import dev.tickstate.demo.menus.MenuResources;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.save.ResilientSave;
import dev.tickstate.keylock.KeyRegistry;
import dev.tickstate.multichecker.MenuEvent;
import dev.tickstate.multichecker.MenuSnapshot;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.Multichecker;
import dev.tickstate.multichecker.file.MenuFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The guild's menus with their save. The rules are all in {@code guild.yaml}. */
final class Guild {
  static final String SAVE = "guild.json";

  private static final double HOURS_PER_TICK = 0.12;
  private static final String PLACE = "place";

  final MenuSystem menus;
  final KeyRegistry keys;

  private final ResilientSave<MenuSnapshot> save;
  private final @Nullable Edits edits;
  private boolean unsaved;
  private int ticks;

  /** The hours since the first midnight that the clock shows, as it catches up with a job. */
  private double clock;

  /** Plays the shipped menus, or those at a path, which it reads again whenever they change. */
  Guild(Services services, @Nullable Path edited, Runnable leave) {
    this.menus = MenuSystem.builder()
        .engine(services.engine())
        .pauses(services.pauses())
        .seed(services.nextSeed())
        .build();
    this.keys = menus.keys();
    this.save = services.stored(SAVE, MenuSnapshot.format());
    menus.actions().function("leave", leave);
    this.edits = edited == null ? null : Edits.follow(menus, edited, services).orElse(null);
    if (edits == null) {
      file().menus().forEach(menus::add);
    }
    save.load().ifPresent(menus::restore);
    clock = trueClock();
    menus.addListener(event -> unsaved |= event.kind() == MenuEvent.Kind.CURRENT_ID_CHANGED);
    menus.addLineListener((menu, line) -> unsaved = true);
  }

  static MenuFile file() {
    return MenuResources.read(Guild.class, "guild.yaml");
  }

  /** Returns the station that the player stands at or walks to. */
  Station place() {
    return Station.at((int) keys.number(PLACE));
  }

  void setPlace(Station place) {
    // An edited file may have made the name a constant, and then it stays as it is.
    if (!keys.isConstant(PLACE)) {
      keys.setNumber(PLACE, place.index);
    }
  }

  /** Returns a station's menu, which an edited file may lack. */
  Optional<Multichecker> menuAt(Station station) {
    return menus.find(station.menuId());
  }

  boolean isShut(Station station) {
    return menuAt(station).filter(Multichecker::isBlocked).isPresent();
  }

  boolean isOpen(String menu) {
    return menus.find(menu).filter(Multichecker::isOpen).isPresent();
  }

  /** Returns the menu that tells how the story ends, while it is open. */
  Optional<Multichecker> ending() {
    return menus.find("ending").filter(Multichecker::isOpen);
  }

  /** Enables the menu of the player's place once the player is there, and no other station's. */
  void offerMenu(boolean arrived) {
    for (Station station : Station.values()) {
      boolean wanted = arrived && station == place();
      menuAt(station)
          .filter(menu -> menu.isEnabled() != wanted)
          .ifPresent(menu -> menu.setEnabled(wanted));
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
    return clock % 24;
  }

  int day() {
    return (int) (clock / 24) + 1;
  }

  private double trueClock() {
    return Doubles.constrainToRange(24 * (keys.number("day") - 1) + keys.number("hour"), 0, 9999);
  }

  /** Returns a count that runs only with game time, for everything that moves in the hall. */
  int ticks() {
    return ticks;
  }

  void tick(Duration step) {
    if (edits != null) {
      edits.tick(step);
    }
    menus.tick(step);
    ticks += isTimeStopped() ? 0 : 1;
    clock = Math.min(clock + HOURS_PER_TICK, trueClock());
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

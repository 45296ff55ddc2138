package dev.tickstate.demo.guild;

import dev.tickstate.demo.stage.Services;
import dev.tickstate.multichecker.MenuException;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.file.LiveMenus;
import dev.tickstate.multichecker.file.MenuWarning;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** Follows the menu files that a designer is editing, and shows what came of each edit. */
final class Edits {
  private static final Duration INTERVAL = Duration.ofMillis(500);

  private final MenuSystem menus;
  private final LiveMenus files;
  private final Path path;
  private final Services services;
  private Duration waited = Duration.ZERO;

  private Edits(MenuSystem menus, Path path, Services services) {
    this.menus = menus;
    this.files = LiveMenus.load(menus, path);
    this.path = path;
    this.services = services;
  }

  /** Adds the menus, or says why it cannot and returns nothing. */
  static Optional<Edits> follow(MenuSystem menus, Path path, Services services) {
    try {
      Edits edits = new Edits(menus, path, services);
      edits.problem().ifPresent(services::notice);
      return Optional.of(edits);
    } catch (MenuException e) {
      services.notice(shortened(String.valueOf(e.getMessage()), path));
      return Optional.empty();
    }
  }

  void tick(Duration step) {
    waited = waited.plus(step);
    if (waited.compareTo(INTERVAL) >= 0) {
      waited = Duration.ZERO;
      if (files.reloadIfChanged()) {
        services.notice(
            problem().orElseGet(() -> services.translations().translate("guild.reloaded")));
      }
    }
  }

  private Optional<String> problem() {
    return files
        .error()
        .map(MenuException::getMessage)
        .or(() ->
            files.file().warnings(menus.actions()).stream().findFirst().map(MenuWarning::toString))
        .map(message -> shortened(message, path));
  }

  /** A notice has little room, so it loses the folders and the marked copy of the expression. */
  private static String shortened(String message, Path path) {
    String first = message.lines().findFirst().orElse("");
    return path.getParent() == null ? first : first.replace(path.getParent() + File.separator, "");
  }
}

package dev.tickstate.multichecker.file;

import dev.tickstate.fsm.yaml.FileKind;
import dev.tickstate.fsm.yaml.Place;
import dev.tickstate.fsm.yaml.Value;
import dev.tickstate.multichecker.MenuException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells the shared reader about menu files. */
enum MenuFileKind implements FileKind {
  MENUS;

  @Override
  public String noun() {
    return "menu file";
  }

  @Override
  public List<String> extensions() {
    return List.of(".yaml", ".yml", ".json");
  }

  @Override
  public int maxNesting() {
    return MenuFile.MAX_NESTING;
  }

  @Override
  public MenuException exception(Place place, String problem, @Nullable Throwable cause) {
    return new MenuException(place.file(), place.line(), place.column(), problem, cause);
  }

  /** A fault in a lock or an action knows its column in that text, but not the file. */
  @Override
  public RuntimeException locate(RuntimeException thrown, Value value) {
    return thrown instanceof MenuException e && e.file().isEmpty()
        ? exception(value.placeOfColumn(e.column()), e.problem(), e.getCause())
        : FileKind.super.locate(thrown, value);
  }
}

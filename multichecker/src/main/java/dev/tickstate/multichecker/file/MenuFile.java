package dev.tickstate.multichecker.file;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static dev.tickstate.multichecker.file.MenuFileKind.MENUS;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.text.PoFile;
import dev.tickstate.fsm.yaml.Place;
import dev.tickstate.fsm.yaml.SourceText;
import dev.tickstate.fsm.yaml.Sources;
import dev.tickstate.fsm.yaml.YamlTree;
import dev.tickstate.multichecker.ActionScope;
import dev.tickstate.multichecker.MenuDefinition;
import dev.tickstate.multichecker.MenuException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The menus of one file: a single menu, a list of them, or several YAML documents. A name ending in
 * {@code .json} is read as JSON, and any other as YAML. It is immutable.
 */
public final class MenuFile {
  /** The largest file, in bytes, or text, in characters: 2 MiB. */
  public static final int MAX_SIZE = SourceText.MAX_SIZE;

  /** The deepest nesting of lists and mappings. */
  public static final int MAX_NESTING = 20;

  private final List<MenuReader.Menu> menus;

  private MenuFile(List<MenuReader.Menu> menus) {
    this.menus = menus;
  }

  /**
   * Reads a file in UTF-8, or in UTF-16 with a byte-order mark.
   *
   * @throws MenuException if it cannot be read or is not a valid menu file
   */
  public static MenuFile read(Path path) {
    return parse(path.toString(), SourceText.read(MENUS, path));
  }

  /**
   * As {@link #read(Path)}, from a stream such as a resource, which is left open.
   *
   * @param name what errors call it
   */
  public static MenuFile read(String name, InputStream bytes) {
    return parse(name, SourceText.read(MENUS, name, bytes));
  }

  /**
   * Reads text.
   *
   * @param name what errors call it
   * @throws MenuException if it is not a valid menu file
   */
  public static MenuFile parse(String name, String text) {
    checkArgument(!name.isEmpty(), "A menu file needs a name");
    Place file = Place.wholeFile(MENUS, name);
    String clean = SourceText.clean(file, text);

    return new MenuFile(MenuReader.readAll(
        name, isJson(name) ? JsonTree.read(file, clean) : YamlTree.read(file, clean)));
  }

  private static boolean isJson(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".json");
  }

  /**
   * Returns a file's text with the present default ids written into it, as {@code id} on lines and
   * {@code uid} on items. Saves and translations stay valid, and from then on outlive edits of the
   * words. Comments and layout are kept. An item that an alias puts into two menus is left alone.
   *
   * @throws MenuException if it is not a valid menu file, or would read differently afterwards
   * @since 0.3.0
   */
  public static String withIds(String name, String text) {
    MenuFile before = parse(name, text);
    String written = new IdWriter(text, isJson(name)).write(before.menus);
    MenuException unreadable = null;
    try {
      if (parse(name, written).wordsById().equals(before.wordsById())) {
        return written;
      }
    } catch (MenuException e) {
      unreadable = e;
    }
    throw new MenuException(
        name,
        0,
        0,
        "its layout leaves no safe place for ids; write lists of lines with '-'",
        unreadable);
  }

  private List<List<String>> wordsById() {
    return texts().stream().map(text -> List.of(text.id(), text.text())).toList();
  }

  /**
   * Reads a file, or as one every {@code .yaml}, {@code .yml} and {@code .json} file in a folder
   * and below it, in the order of their paths. Names that start with a dot or end in
   * {@code .schema.json} are left out.
   *
   * @throws MenuException if there is none, one is not valid, or two conflict
   * @since 0.2.0
   */
  public static MenuFile readAll(Path fileOrFolder) {
    return parse(Sources.read(MENUS, fileOrFolder));
  }

  static MenuFile parse(Sources sources) {
    return combine(sources.texts().entrySet().stream()
        .map(file -> parse(file.getKey(), file.getValue()))
        .toList());
  }

  /**
   * Returns the menus of several files as one, so that {@link #warnings()} resolves names across
   * them.
   *
   * @throws MenuException if two give the same id, or different locks or values to one name
   * @throws IllegalArgumentException if there is no file
   * @since 0.2.0
   */
  public static MenuFile combine(List<MenuFile> files) {
    checkArgument(!files.isEmpty(), "There is no file to combine");
    MenuFile all =
        new MenuFile(files.stream().flatMap(file -> file.menus.stream()).toList());
    all.checkBeside(List.of());
    return all;
  }

  /**
   * Returns the names of the files that it was read from, in order.
   *
   * @since 0.3.0
   */
  public List<String> names() {
    return menus.stream()
        .map(menu -> menu.fields().placeOf("id").file())
        .distinct()
        .toList();
  }

  /** Returns its menus in order; there is at least one. */
  public List<MenuDefinition> menus() {
    return menus.stream().map(MenuReader.Menu::definition).toList();
  }

  /**
   * Returns its only menu.
   *
   * @throws IllegalStateException if it has several
   */
  public MenuDefinition menu() {
    checkState(menus.size() == 1, "The file has several menus: %s", menus());
    return menus.get(0).definition();
  }

  /**
   * Analyses its locks and actions, and returns by file and line: keys, numbers, menus and items
   * that nothing here has or lists under {@code game_keys}; locks that can never open or are too
   * large to decide; and actions and properties that have no effect or would fail.
   */
  public List<MenuWarning> warnings() {
    return analyse(null);
  }

  /**
   * As {@link #warnings()}, knowing what the game registers, so that calls are checked too.
   *
   * @since 0.2.0
   */
  public List<MenuWarning> warnings(ActionScope game) {
    return analyse(requireNonNull(game));
  }

  /**
   * Returns every text that its menus can show, the library's own words last, for
   * {@link PoFile#template}. The notes give the speaker, the context and the arguments.
   *
   * @since 0.3.0
   */
  public List<PoFile.Original> texts() {
    return TextCollector.collect(menus).stream().map(WrittenText::original).toList();
  }

  /**
   * Compares translations with its {@link #texts()}, and returns those that are missing, stale or
   * unused, read other arguments than their original, or lack a plural form of their language.
   * Entries under the game's own ids are checked too, but never called unused.
   *
   * @since 0.3.0
   */
  public List<MenuWarning> checkTranslations(PoFile translations) {
    return new TranslationWarnings(translations).find(TextCollector.collect(menus));
  }

  private List<MenuWarning> analyse(@Nullable ActionScope game) {
    List<WrittenAction> actions =
        menus.stream().flatMap(menu -> WrittenAction.allOf(menu).stream()).toList();
    Vocabulary names = new Vocabulary(menus, actions);
    List<MenuWarning> all = new ArrayList<>(new LockWarnings(menus, game).find());
    all.addAll(TextWarnings.find(menus));
    actions.forEach(action -> all.addAll(new ActionWarnings(action, names, game).find()));
    menus.forEach(menu -> all.addAll(new ContentWarnings(menu, names).find()));
    return all.stream()
        .distinct()
        .sorted(Comparator.comparing(MenuWarning::file).thenComparingInt(MenuWarning::line))
        .toList();
  }

  /** Fails with the line at which it conflicts with menus that are running. */
  void checkBeside(List<MenuDefinition> others) {
    MenuReader.refuseConflicts(menus, others);
  }
}

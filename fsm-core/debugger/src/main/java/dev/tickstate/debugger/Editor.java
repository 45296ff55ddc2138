package dev.tickstate.debugger;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.files.ChartProblem;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Answers the page's requests about chart files, one at a time. */
final class Editor {
  static final String FIRST_TEXT = "states:\n  idle:\n";

  private static final Pattern NEW_NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}_-]{0,59}");

  /**
   * What every view says of the editor. It is alone if there is no game.
   *
   * @param leftOver the files of which an earlier run has left a draft
   */
  record Summary(
      List<String> files,
      List<String> leftOver,
      String locked,
      boolean alone,
      List<StandIns.Answer> standIns) {}

  final SafetyNet net;

  private final ChartFolder folder;
  private final LiveGame game;
  private final Map<String, OpenFile> open = new HashMap<>();

  /** A view reads these without waiting for an edit. */
  private final Map<String, DraftFile> draftFiles = new ConcurrentHashMap<>();

  Editor(ChartFolder folder, LiveGame game) {
    this.folder = folder;
    this.game = game;
    net = new SafetyNet(game, this::takeBack);
  }

  private DraftFile draftFileOf(String name) {
    return draftFiles.computeIfAbsent(name, any -> new DraftFile(folder.path(), name));
  }

  private Optional<Sandbox> sandbox() {
    return folder instanceof Sandbox sandbox ? Optional.of(sandbox) : Optional.empty();
  }

  Summary summary() {
    List<String> files = folder.files();
    return new Summary(
        files,
        files.stream().filter(name -> draftFileOf(name).isLeftOver()).toList(),
        game.whyNothingChanges(),
        sandbox().isPresent(),
        sandbox().map(Sandbox::answers).orElse(List.of()));
  }

  void answer(StandIns.Answer answer) {
    inSandbox(sandbox -> sandbox.answer(answer));
  }

  void restart() {
    inSandbox(Sandbox::restart);
  }

  private void inSandbox(Consumer<Sandbox> change) {
    Sandbox sandbox =
        sandbox().orElseThrow(() -> new Refusal(Refusal.CONFLICT, "The game answers for itself"));
    var unused = game.changeGame(Executors.callable(() -> change.accept(sandbox)));
  }

  /** Makes a change, unless the page only looks, and describes the file as it then is. */
  synchronized Object edit(Query query) {
    OpenFile file = open(query.text("file"));
    if (!query.text("op").equals("look")) {
      checkUnlocked(file.lock());
      if (query.text("op").equals("left-over")) {
        file.settleLeftOver(query.flag("restore"));
        game.announce();
      } else {
        file.checkNoneLeftOver();
        change(file.draft, query);
      }
    }
    file.settle();
    return file.describe(query.text("stamp"));
  }

  private synchronized void takeBack(SafetyNet.Blame blame) {
    requireNonNull(open.get(blame.save().file())).takeBack(blame);
    game.announce();
  }

  private OpenFile open(String name) {
    if (!folder.files().contains(name)) {
      throw new Refusal(Refusal.NOT_FOUND, "There is no chart file " + name);
    }
    OpenFile file =
        open.computeIfAbsent(name, any -> new OpenFile(name, folder, game, draftFileOf(name), net));
    file.read();
    return file;
  }

  private static void checkUnlocked(String lock) {
    if (!lock.isEmpty()) {
      throw new Refusal(Refusal.CONFLICT, lock);
    }
  }

  private static void change(Draft draft, Query query) {
    switch (query.text("op")) {
      case "undo" -> draft.undo();
      case "redo" -> draft.redo();
      case "resolve" -> draft.resolve(query.flag("mine"));
      default -> {
        String before = draft.textOf(query.text("version"));
        draft.change(new Draft.Step(
            before,
            changed(before, query),
            query.text("op").equals("rename")
                ? Map.of(query.text("state"), ChartEdits.clean(query.text("name")))
                : Map.of()));
      }
    }
  }

  private static String changed(String text, Query query) {
    if (query.text("op").equals("text")) {
      return query.text("text").replaceAll("\r?\n", YamlPrinter.newlineOf(text));
    }
    Yaml document = yaml(text, "The file is not valid YAML; mend its text first");
    ChartEdits edits = new ChartEdits(document);
    String state = query.text("state");
    Yaml changed = switch (query.text("op")) {
      case "set" ->
        edits.set(
            state,
            query.text("key"),
            yaml(query.text("value"), "The value is not JSON").unwritten());
      case "add" -> edits.addState(query.text("name"), query.text("parent"), query.text("region"));
      case "rename" -> edits.rename(state, query.text("name"));
      case "delete" -> edits.delete(state);
      case "move" -> edits.move(state, query.text("parent"), query.text("region"));
      case "initial" -> edits.makeInitial(state);
      default -> throw new Refusal(Refusal.NOT_FOUND, "There is no such edit");
    };
    return YamlPrinter.print(text, document, changed);
  }

  private static Yaml yaml(String text, String ifNot) {
    return YamlReader.read(text).orElseThrow(() -> new Refusal(Refusal.BAD_REQUEST, ifNot));
  }

  /** Starts a file, or copies one to a new name beside it, and returns its name in the folder. */
  synchronized String create(String typed, String like) {
    checkUnlocked(sandbox().isPresent() ? "Only a game takes new files" : game.whyNothingChanges());
    String stem = ChartEdits.clean(typed).replaceFirst("(?i)\\.ya?ml$", "");
    if (!NEW_NAME.matcher(stem).matches()) {
      throw new Refusal(Refusal.BAD_REQUEST, "A name has up to 60 letters, digits, '_' and '-'");
    }
    String name = like.substring(0, like.lastIndexOf('/') + 1) + stem + ".yaml";
    String text = like.isEmpty() ? FIRST_TEXT : copyOf(open(like).draft.saved(), stem);
    folder.check(name, Map.of(name, text)).stream()
        .filter(ChartProblem::error)
        .findFirst()
        .ifPresent(error -> {
          throw new Refusal(Refusal.CONFLICT, error.toString());
        });
    return game.changeGame(() -> {
      write(folder.path().resolve(name), text);
      net.spread();
      folder.reload(name, Map.of()).error().ifPresent(error -> {
        throw new Refusal(
            Refusal.CONFLICT, name + " is saved, but the game has not taken it: " + error);
      });
      return name;
    });
  }

  private static String copyOf(String text, String name) {
    Yaml document = yaml(text, "That file is not valid YAML");
    return document.indexOf("chart") < 0
        ? text
        : YamlPrinter.print(
            text, document, new ChartEdits(document).set("", "chart", Yaml.text(name)));
  }

  private static void write(Path file, String text) {
    try {
      Files.writeString(file, text, CREATE_NEW);
    } catch (FileAlreadyExistsException e) {
      throw new Refusal(Refusal.CONFLICT, "There is a file " + file.getFileName() + " already");
    } catch (IOException e) {
      throw new Refusal(Refusal.CONFLICT, "The file cannot be written: " + e.getMessage());
    }
  }
}

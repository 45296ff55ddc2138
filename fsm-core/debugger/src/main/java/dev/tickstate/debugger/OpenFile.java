package dev.tickstate.debugger;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import dev.tickstate.fsm.files.ChartProblem;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A chart file in the editor. Its draft is saved, and given to the game, whenever it has no error;
 * until then the file and the game keep the last valid chart.
 */
final class OpenFile {
  final Draft draft = new Draft("");

  private final String name;
  private final ChartFolder folder;
  private final LiveGame game;
  private final FilePicture picture;
  private final DraftFile draftFile;
  private final SafetyNet net;

  private @Nullable StoredText stored;
  private List<?> checked = List.of();
  private List<ChartProblem> problems = List.of();
  private List<String> repairs = List.of();

  /** Why the file cannot be read, and why a valid draft is not saved or not in the game. */
  private String unreadable = "";

  private String trouble = "";

  /** Why the draft will not outlast the game. */
  private String unkept = "";

  /** The draft as it was when a failure was blamed on it. It has that error until it changes. */
  private Optional<Failed> failed = Optional.empty();

  private record Failed(String text, String why) {}

  /** The text that the game runs, and the files as they were when it was last told to reload. */
  private Optional<String> running = Optional.empty();

  private List<?> offered = List.of();

  OpenFile(String name, ChartFolder folder, LiveGame game, DraftFile draftFile, SafetyNet net) {
    this.name = name;
    this.folder = folder;
    this.game = game;
    this.draftFile = draftFile;
    this.net = net;
    picture = new FilePicture(name);
  }

  /** Takes in what was changed elsewhere. */
  void read() {
    try {
      stored = StoredText.read(folder.path(), name);
      draft.found(stored.text());
      unreadable = "";
    } catch (IOException e) {
      unreadable = name + " cannot be edited: " + e.getMessage();
    }
  }

  /** Returns why no change is taken, or else nothing. */
  String lock() {
    return unreadable.isEmpty() ? game.whyNothingChanges() : unreadable;
  }

  /** Refuses a change that would take the place of an earlier run's draft. */
  void checkNoneLeftOver() {
    if (draftFile.isLeftOver()) {
      throw new Refusal(Refusal.CONFLICT, "First restore or discard the earlier draft");
    }
  }

  /** Brings back an earlier run's draft as one change, or drops it. */
  void settleLeftOver(boolean restore) {
    if (draftFile.isLeftOver() && restore) {
      draft.change(draftFile.takeOver());
    } else if (draftFile.isLeftOver()) {
      draftFile.discard();
    }
  }

  /** Checks the draft, and either saves it and reloads the game, or keeps it beside the file. */
  void settle() {
    saveIfDue();
    try {
      draftFile.keep(draft.unsaved().map(OpenFile::withRenamesThatHold));
      unkept = "";
    } catch (IOException e) {
      unkept = "This draft will end with the game, as it cannot be stored: " + e.getMessage();
    }
  }

  /** Returns the files and the game to where they were before a save. The draft keeps it. */
  void takeBack(SafetyNet.Blame blame) {
    SafetyNet.Save save = blame.save();
    read();
    try {
      boolean putBack = game.changeGame(() -> putBack(save));
      if (putBack) {
        draft.wasTakenBack(save.step());
        running = Optional.of(draft.saved());
        failed = Optional.of(new Failed(draft.text(), blame.failure()));
        checked = List.of();
        offered = List.of();
        read();
        settle();
      }
    } catch (Refusal refusal) {
      trouble = "The game failed, and the change cannot be taken back. " + refusal.getMessage();
    }
  }

  /** Returns false if one of the files has been changed since, which is then left alone. */
  private boolean putBack(SafetyNet.Save save) {
    net.forget(save);
    if (!Rewrite.writeAll(save.rewrites().stream().map(Rewrite::reversed).toList())) {
      return false;
    }
    // A game that had refused the save does not know its new names.
    if (folder.reload(name, save.step().reversed().renames()).error().isPresent()) {
      folder.reload(name, Map.of());
    }
    return true;
  }

  private void saveIfDue() {
    List<?> now = circumstances();
    if (!now.equals(checked)) {
      problems = check();
      checked = now;
    }
    StoredText file = stored;
    if (problems.stream().anyMatch(ChartProblem::error)) {
      repairs = List.of();
    } else if (file != null && lock().isEmpty() && !now.equals(offered)) {
      try {
        if (game.status() == Target.Status.SILENT) {
          throw new Refusal(Refusal.UNAVAILABLE, "The game is not answering");
        }
        List<Rewrite> rewrites = new ArrayList<>(hosts().values());
        if (!isSaved()) {
          rewrites.add(new Rewrite(file, draft.text()));
        }
        Map<String, String> renames =
            thatHold(draft.renames(), running.orElse(draft.saved()), draft.text());
        Draft.Step step = withRenamesThatHold(
            new Draft.Step(draft.saved(), draft.text(), draft.unsavedRenames()));
        // In one errand, so that the game cannot reload by itself before it hears of a rename.
        game.changeGame(() -> saveAndReload(new SafetyNet.Save(name, step, rewrites), renames))
            .ifPresent(this::reloaded);
      } catch (Refusal refusal) {
        trouble = (isSaved() ? "" : "Not saved yet. ") + refusal.getMessage();
      }
    }
  }

  /** Returns something that differs once the draft, or any file that bears on it, has changed. */
  private List<?> circumstances() {
    List<String> others = folder.files().stream()
        .filter(other -> !other.equals(name))
        .map(other -> {
          File file = folder.path().resolve(other).toFile();
          return other + " " + file.lastModified() + " " + file.length();
        })
        .toList();
    return List.of(draft.text(), others);
  }

  private List<ChartProblem> check() {
    failed = failed.filter(it -> it.text().equals(draft.text()) && !isSaved());
    if (failed.isPresent()) {
      return errorOfFile(
          "the game failed with this, so it was taken back. " + failed.get().why());
    }
    Map<String, String> texts = new HashMap<>(Map.of(name, draft.text()));
    try {
      hosts().forEach((host, rewrite) -> texts.put(host, rewrite.text()));
    } catch (Refusal refusal) {
      return errorOfFile(String.valueOf(refusal.getMessage()));
    }
    return folder.check(name, texts);
  }

  private List<ChartProblem> errorOfFile(String message) {
    return List.of(new ChartProblem(true, name, 0, 0, message));
  }

  /** Returns the other files that have to be saved along with the draft. */
  private Map<String, Rewrite> hosts() {
    return Hosts.following(
        folder, name, thatHold(draft.unsavedRenames(), draft.saved(), draft.text()));
  }

  private static Draft.Step withRenamesThatHold(Draft.Step step) {
    return new Draft.Step(
        step.before(), step.after(), thatHold(step.renames(), step.before(), step.after()));
  }

  /** Leaves out a state that the earlier text does not have, or that has been deleted since. */
  private static Map<String, String> thatHold(
      Map<String, String> renames, String earlier, String later) {
    if (renames.isEmpty()) {
      return renames;
    }
    Sketch known = Sketch.of(earlier);
    Sketch now = Sketch.of(later);
    return Map.copyOf(Maps.filterEntries(
        renames,
        each ->
            known.find(each.getKey()).isPresent() && now.find(each.getValue()).isPresent()));
  }

  private Optional<ChartFolder.Reloaded> saveAndReload(
      SafetyNet.Save save, Map<String, String> renames) {
    if (!Rewrite.writeAll(save.rewrites())) {
      return Optional.empty();
    }
    if (!save.rewrites().isEmpty()) {
      net.add(save);
    }
    return Optional.of(folder.reload(name, renames));
  }

  private void reloaded(ChartFolder.Reloaded outcome) {
    draft.wasSaved();
    offered = checked;
    trouble = outcome
        .error()
        .map(error -> "Saved, but the game keeps its charts: " + error)
        .orElse("");
    if (outcome.error().isEmpty()) {
      // What the game repaired before the file was opened is no news.
      repairs = running.isEmpty() ? List.of() : outcome.repairs();
      running = Optional.of(draft.text());
      draft.reachedTheGame();
    }
  }

  private boolean isSaved() {
    return draft.text().equals(draft.saved());
  }

  /** Describes it to the page, in full unless the page has this stamp already. */
  Map<String, Object> describe(String knownStamp) {
    Map<String, Object> answer = new HashMap<>();
    answer.put("file", name);
    answer.put("version", draft.version());
    answer.put("saved", isSaved());
    answer.put("running", running.equals(Optional.of(draft.text())));
    answer.put("canUndo", draft.canUndo());
    answer.put("canRedo", draft.canRedo());
    answer.put("clashes", draft.clashes());
    answer.put("repairs", repairs);
    answer.put("trouble", trouble);
    answer.put("unkept", unkept);
    answer.put("leftOver", draftFile.isLeftOver());
    answer.put("locked", lock());
    answer.put("words", words());
    String stamp =
        Hashing.murmur3_128().hashString(answer.toString() + problems, UTF_8).toString();
    answer.put("stamp", stamp);
    if (!stamp.equals(knownStamp)) {
      answer.putAll(picture.describe(draft.text(), problems));
    }
    return answer;
  }

  private record Words(
      List<String> actions,
      List<String> conditions,
      List<String> numbers,
      List<String> tasks,
      List<String> events) {}

  private Words words() {
    var words = folder.vocabulary();
    return new Words(
        words.actions(), words.conditions(), words.numbers(), words.tasks(), words.listedEvents());
  }
}

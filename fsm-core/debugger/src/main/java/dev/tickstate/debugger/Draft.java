package dev.tickstate.debugger;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.ImmutableBiMap;
import com.google.common.hash.Hashing;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A file's text while it is edited. Each change, undone or redone too, is merged into the text as
 * it is now, so what was changed elsewhere meanwhile stays.
 */
final class Draft {
  static final int MAX_STEPS = 200;
  private static final int VERSIONS_KEPT = 16;

  /** A change, with the new name of each state that it renames. */
  record Step(String before, String after, Map<String, String> renames) {
    Step reversed() {
      return new Step(after, before, ImmutableBiMap.copyOf(renames).inverse());
    }
  }

  private final Deque<Step> done = new ArrayDeque<>();
  private final Deque<Step> undone = new ArrayDeque<>();

  /** The texts that pages were shown, one of which a change may still be meant for. */
  private final Cache<String, String> versions =
      CacheBuilder.newBuilder().maximumSize(VERSIONS_KEPT).concurrencyLevel(1).build();

  /** The draft's name for each state that the game knows by another. */
  private final NewNames renames = new NewNames();

  /** The same for the files, which are ahead of a game that has refused them. */
  private final NewNames unsavedRenames = new NewNames();

  private String saved;
  private String text;

  /** A change that clashes with one made elsewhere, until the user has chosen between them. */
  private Optional<Step> held = Optional.empty();

  Draft(String saved) {
    this.saved = saved;
    this.text = saved;
  }

  String text() {
    return text;
  }

  String saved() {
    return saved;
  }

  Map<String, String> renames() {
    return renames.toMap();
  }

  Map<String, String> unsavedRenames() {
    return unsavedRenames.toMap();
  }

  /** Returns all that the file does not hold yet, as one change. */
  Optional<Step> unsaved() {
    if (text.equals(saved)) {
      return held;
    }
    String mine = held.map(step -> merge(step).text()).orElse(text);
    return Optional.of(new Step(saved, mine, unsavedRenames()));
  }

  boolean canUndo() {
    return !done.isEmpty();
  }

  boolean canRedo() {
    return !undone.isEmpty();
  }

  /** Returns a name for the present text, by which {@link #textOf} finds it for a while. */
  String version() {
    String version = Hashing.murmur3_128().hashString(text, UTF_8).toString();
    versions.put(version, text);
    return version;
  }

  String textOf(String version) {
    return Optional.ofNullable(versions.getIfPresent(version))
        .orElseThrow(
            () -> new Refusal(Refusal.CONFLICT, "The file has changed since this page showed it"));
  }

  List<Merge.Clash> clashes() {
    return held.map(step -> merge(step).clashes()).orElse(List.of());
  }

  /** Takes what the file holds now. */
  void found(String onDisk) {
    if (!onDisk.equals(saved)) {
      Step unsaved = new Step(saved, text, renames());
      saved = onDisk;
      text = onDisk;
      Merge merge = merge(unsaved);
      if (merge.clashes().isEmpty()) {
        text = merge.text();
      } else {
        // A change that is held already was made on top of the unsaved ones.
        held = Optional.of(new Step(
            unsaved.before(),
            held.map(step ->
                    Merge.of(step.before(), step.after(), unsaved.after()).text())
                .orElse(unsaved.after()),
            unsaved.renames()));
        renames.clear();
        unsavedRenames.clear();
      }
    }
    if (held.isPresent() && clashes().isEmpty()) {
      resolve(true);
    }
  }

  void wasSaved() {
    saved = text;
    unsavedRenames.clear();
  }

  /** Notes that the file and the game are as before a save again. The text keeps its change. */
  void wasTakenBack(Step save) {
    saved = save.before();
    renames.addEarlier(save.renames());
    unsavedRenames.addEarlier(save.renames());
  }

  void reachedTheGame() {
    renames.clear();
  }

  void change(Step step) {
    checkNoneHeld();
    applyOrHold(step).ifPresent(this::remember);
  }

  void undo() {
    checkNoneHeld();
    if (canUndo()) {
      applyOrHold(done.pop().reversed()).ifPresent(step -> undone.push(step.reversed()));
    }
  }

  void redo() {
    checkNoneHeld();
    if (canRedo()) {
      applyOrHold(undone.pop()).ifPresent(done::push);
    }
  }

  /** Ends a clash. Undo brings back their lines, and redo mine. */
  void resolve(boolean mine) {
    held.ifPresent(step -> {
      Step merged = new Step(text, merge(step).text(), step.renames());
      if (mine) {
        remember(apply(merged));
      } else {
        undone.push(merged);
      }
    });
    held = Optional.empty();
  }

  private void checkNoneHeld() {
    if (held.isPresent()) {
      throw new Refusal(Refusal.CONFLICT, "First choose between your lines and the file's");
    }
  }

  private Merge merge(Step step) {
    return Merge.of(step.before(), step.after(), text);
  }

  private Optional<Step> applyOrHold(Step step) {
    Merge merge = merge(step);
    if (!merge.clashes().isEmpty()) {
      held = Optional.of(step);
      return Optional.empty();
    }
    return merge.text().equals(text)
        ? Optional.empty()
        : Optional.of(apply(new Step(text, merge.text(), step.renames())));
  }

  private Step apply(Step step) {
    text = step.after();
    renames.add(step.renames());
    unsavedRenames.add(step.renames());
    return step;
  }

  private void remember(Step step) {
    undone.clear();
    done.push(step);
    if (done.size() > MAX_STEPS) {
      done.removeLast();
    }
  }
}

package dev.tickstate.multichecker.ink;

import static java.util.Objects.requireNonNullElse;

import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.multichecker.MenuException;
import dev.tickstate.multichecker.MenuLine;
import dev.tickstate.multichecker.MenuScript;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.MulticheckerItem;
import dev.tickstate.multichecker.ink.internal.Choice;
import dev.tickstate.multichecker.ink.internal.Host;
import dev.tickstate.multichecker.ink.internal.Playthrough;
import dev.tickstate.multichecker.ink.internal.Program;
import dev.tickstate.multichecker.ink.internal.StoryException;
import dev.tickstate.multichecker.ink.internal.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs a story one line at a time, so that its functions are called as the player reads. */
final class InkScript implements MenuScript {
  private static final int MAX_JUMPS = 100;

  /** Unwinds a move once a function of the game has opened a knot or restored a save. */
  private static final class Abandoned extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  final Program program;
  final Variables variables;
  final Listeners listeners;
  private final MenuSystem menus;
  private final String id;
  private final long seed;

  /** The story as it stood after the last whole move, which is what a save holds. */
  private Playthrough story;

  /** The copy on which a move is being made. */
  private @Nullable Playthrough moving;

  /**
   * Runs after each move, since the game's setters may not have taken the story's values as given.
   */
  Runnable afterMove = () -> {};

  private @Nullable Consumer<Playthrough> nextStart;
  private @Nullable MenuLine line;
  private boolean waiting;
  private Shown shown = Shown.NONE;
  private List<MulticheckerItem> items = List.of();

  /** The saved form, kept until the story changes because every choice in the game asks for it. */
  private @Nullable String saved;

  InkScript(MenuSystem menus, String id, String json, long seed) {
    this.menus = menus;
    this.id = id;
    this.seed = seed;
    try {
      this.program = new Program(json);
    } catch (StoryException e) {
      throw failure(id, "is not the JSON that Ink's compiler writes", e);
    }
    this.story = new Playthrough(program, seed);
    this.variables = new Variables(menus.keys(), program.startingValues());
    this.listeners = new Listeners(menus.keys());
  }

  @Nullable
  Value variable(String name) {
    return requireNonNullElse(moving, story).variable(name);
  }

  void set(String name, Value value) {
    story.set(name, value);
    if (moving != null) {
      moving.set(name, value);
    }
    saved = null;
    listeners.post(List.of());
  }

  boolean isMoving() {
    return moving != null;
  }

  /** Takes effect when the menu opens, or, during a move, when the game's function returns. */
  void startAt(String knot, List<Value> arguments) {
    nextStart = running -> running.goTo(knot, arguments);
  }

  boolean canGoOn() {
    return story.canGoOn();
  }

  @Override
  public void begin() {
    boolean hadEnded = story.isOver();
    if (nextStart == null && !waiting && !hadEnded) {
      move(Playthrough::doubtTheGame, true);
    }
    // The story has also ended if the game has taken all its choices away.
    if (nextStart == null
        && !waiting
        && shown.choices().isEmpty()
        && !story.canGoOn()
        && (hadEnded || !story.isOver())) {
      startAt("", List.of());
    }
    if (nextStart != null) {
      move(running -> {}, false);
    }
  }

  @Override
  public void advance() {
    move(Playthrough::doubtTheGame, false);
  }

  @Override
  public void choose(int index) {
    Choice choice = shown.choices().get(index);
    line = null;
    move(running -> running.choose(choice), false);
  }

  /** Makes a move and runs on to the next line, the choices or the end. */
  private void move(Consumer<Playthrough> first, boolean opening) {
    Playthrough running = story.copy();
    List<String> tags = new ArrayList<>();
    moving = running;
    try {
      variables.giveTo(running);
      first.accept(running);
      Optional<MenuLine> next = readOn(running, tags);
      if (running.equals(moving)) {
        variables.takeFrom(running);
        // If the game has taken every choice away, the opened menu still has its line to say.
        boolean repeats =
            opening && line != null && running.choices().isEmpty() && !running.isOver();
        show(running, next.orElse(line), next.isPresent() || repeats, Shown::of);
      }
    } catch (RuntimeException e) {
      nextStart = null;
      story.end("");
      show(story, null, false, Shown::of);
      throw failure(id, "failed", e);
    } finally {
      moving = null;
      listeners.post(tags);
      afterMove.run();
    }
  }

  private Optional<MenuLine> readOn(Playthrough running, List<String> tags) {
    for (int jumps = 0; running.equals(moving); jumps++) {
      if (jumps > MAX_JUMPS) {
        throw new IllegalStateException("its functions keep opening knots without reaching a line");
      }
      Consumer<Playthrough> start = nextStart;
      if (start != null) {
        nextStart = null;
        line = null;
        start.accept(running);
      }
      int earlier = tags.size();
      try {
        String text = running.read(new Functions(running), tags);
        return text.isEmpty()
            ? Optional.empty()
            : Optional.of(Tags.line(text, tags.subList(earlier, tags.size())));
      } catch (Abandoned expected) {
        // The loop goes to the knot that was opened, or ends if a save was restored.
      }
    }
    return Optional.empty();
  }

  /** Brings the choices that show in line with the game, and returns whether it had to. */
  boolean refresh() {
    if (waiting || moving != null) {
      return false;
    }
    if (variables.giveTo(story)) {
      saved = null;
    }
    if (!story.isStale()) {
      return false;
    }
    Playthrough running = story.copy();
    moving = running;
    try {
      running.refresh(new Functions(running));
      show(running, line, line != null && running.choices().isEmpty(), shown::changedTo);
    } catch (Abandoned e) {
      return nextStart != null;
    } catch (RuntimeException e) {
      // Only a move can report a failure, so this one waits for the next.
      story.end(String.valueOf(e.getMessage()));
      show(story, line, line != null, Shown::of);
    } finally {
      moving = null;
    }
    return true;
  }

  boolean hasStartWaiting() {
    return nextStart != null;
  }

  private void show(
      Playthrough source,
      @Nullable MenuLine latest,
      boolean unread,
      Function<List<Choice>, Shown> numbering) {
    Shown offered = unread ? Shown.NONE : numbering.apply(source.choices());
    items = offered.items(id);
    shown = offered;
    line = unread || !items.isEmpty() ? latest : null;
    waiting = unread;
    story = source;
    saved = null;
  }

  @Override
  public Optional<MenuLine> line() {
    return Optional.ofNullable(line);
  }

  @Override
  public List<MulticheckerItem> items() {
    return items;
  }

  @Override
  public String save() {
    if (saved == null) {
      saved = Bookmark.FORMAT.toText(new Bookmark(
          story.save(),
          line == null ? "" : line.text(),
          line == null ? List.of() : line.tags(),
          waiting,
          shown.slots()));
    }
    return saved;
  }

  @Override
  public void restore(String text) {
    try {
      if (text.isEmpty()) {
        show(new Playthrough(program, seed), null, false, Shown::of);
      } else {
        Bookmark mark = Bookmark.FORMAT.fromText(text);
        Playthrough loaded = Playthrough.load(program, mark.story());
        MenuLine latest = mark.text().isBlank() ? null : Tags.line(mark.text(), mark.tags());
        // After an edit the choices may be gone. A line then waits, and leads to the new start.
        if (latest == null && !mark.slots().isEmpty() && loaded.canGoOn()) {
          latest = MenuLine.of("", Tags.NO_WORDS);
        }
        boolean unread = latest != null && (mark.waiting() || loaded.canGoOn());
        show(loaded, latest, unread, choices -> Shown.restored(choices, mark.slots()));
        saved = text;
      }
    } catch (RuntimeException e) {
      throw new SaveException(
          "The saved state does not fit the story '" + id + "': " + e.getMessage(), e);
    }
    moving = null;
    nextStart = null;
    menus.keys().post(variables::setUnknownKeys);
    listeners.post(List.of());
  }

  private static MenuException failure(String id, String predicate, Exception cause) {
    String message = "the story '" + id + "' " + predicate + ": " + cause.getMessage();
    return new MenuException("", 0, 0, message.replaceAll("\\p{Cc}+", " "), cause);
  }

  /** The game's functions, which see the variables as they stand and may change them. */
  private final class Functions implements Host {
    private final Playthrough running;

    Functions(Playthrough running) {
      this.running = running;
    }

    @Override
    public boolean has(String function) {
      return menus.actions().functionNames().contains(function);
    }

    @Override
    public Value call(String function, List<Value> arguments) {
      variables.takeFrom(running);
      Optional<Object> result = menus
          .actions()
          .call(function, arguments.stream().map(Variables::fromInk).toList());
      if (!running.equals(moving)) {
        throw new Abandoned();
      }
      variables.giveTo(running);
      if (nextStart != null) {
        throw new Abandoned();
      }
      return result.map(Variables::toInk).orElse(Value.Nothing.INSTANCE);
    }
  }
}

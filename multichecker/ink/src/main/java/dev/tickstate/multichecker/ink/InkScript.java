package dev.tickstate.multichecker.ink;

import com.bladecoder.ink.runtime.Container;
import com.bladecoder.ink.runtime.Error.ErrorType;
import com.bladecoder.ink.runtime.Story;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.text.PlainText;
import dev.tickstate.multichecker.MenuException;
import dev.tickstate.multichecker.MenuLine;
import dev.tickstate.multichecker.MenuScript;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.MulticheckerItem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a story one line at a time, so that its functions are called as the player reads. */
final class InkScript implements MenuScript {
  private static final Logger LOG = LoggerFactory.getLogger(InkDialogue.class);

  /** A story that loops without a word would otherwise hang the game. */
  private static final int MAX_MILLISECONDS = 3_000;

  private static final int MAX_BLANK_LINES = 10_000;

  /** The path of a story's first content. */
  private static final String TOP = "0";

  /** Something done to a story; all of Ink's methods throw {@link Exception}. */
  private interface Move {
    void apply(Story story) throws Exception;
  }

  private final MenuSystem menus;
  private final String id;
  private final String json;
  private final Variables variables;
  private Story story;
  private @Nullable MenuLine line;
  private boolean waiting;
  private List<MulticheckerItem> choices = List.of();
  private @Nullable String nextKnot;

  /** The saved form, kept until the story moves because every choice in the game asks for it. */
  private @Nullable String saved = "";

  InkScript(MenuSystem menus, String id, String json) {
    this.menus = menus;
    this.id = id;
    this.json = PlainText.withoutMark(json);
    this.story = load();
    this.variables = new Variables(menus.keys(), story.getVariablesState());
  }

  private Story load() {
    try {
      Story loaded = new Story(json);
      loaded.setAllowExternalFunctionFallbacks(true);
      loaded.onError = (message, type) -> {
        if (type == ErrorType.Error) {
          throw new IllegalStateException(message);
        }
        LOG.warn("The story '{}' warns: {}", oneLine(id), oneLine(message));
      };
      return loaded;
    } catch (Exception e) {
      throw failure("is not the JSON that Ink's compiler writes", e);
    }
  }

  Map<String, Double> startingNumbers() {
    return variables.startingNumbers();
  }

  @Nullable
  Object variable(String name) {
    return story.getVariablesState().get(name);
  }

  void checkPath(String path) {
    Object place = story.getMainContentContainer();
    for (String name : path.split("\\.", -1)) {
      place = place instanceof Container parent ? parent.getNamedContent().get(name) : null;
    }
    if (place == null) {
      throw new IllegalArgumentException(
          "The story '" + id + "' has no knot or stitch '" + path + "'");
    }
  }

  void startAt(String knot) {
    nextKnot = knot;
  }

  @Override
  public void begin() {
    String knot = nextKnot;
    nextKnot = null;
    if (knot != null || (!waiting && choices.isEmpty())) {
      line = null;
      move(running -> running.choosePathString(knot == null ? TOP : knot));
    }
  }

  @Override
  public void advance() {
    move(running -> {});
  }

  @Override
  public void choose(int index) {
    line = null;
    move(running -> running.chooseChoiceIndex(index));
  }

  /** Makes a move and runs on to the next line, the choices or the end. */
  private void move(Move first) {
    Story running = story;
    String before = "";
    try {
      before = running.getState().toJson();
      bindFunctions(running);
      variables.giveTo(running.getVariablesState());
      first.apply(running);
      MenuLine next = nextLine(running);
      // One of the game's functions may have restored a save, which brings a story of its own.
      if (story.equals(running)) {
        variables.takeFrom(running.getVariablesState());
        show(running, next == null ? line : next, next != null);
        saved = null;
      }
    } catch (Exception e) {
      endAfterFailure(before);
      throw failure("failed", e);
    }
  }

  private static @Nullable MenuLine nextLine(Story running) throws Exception {
    List<String> tags = new ArrayList<>();
    for (int blank = 0; running.canContinue(); blank++) {
      running.continueAsync(MAX_MILLISECONDS);
      if (!running.asyncContinueComplete() || blank == MAX_BLANK_LINES) {
        throw new IllegalStateException("it keeps running without reaching a line or a choice");
      }
      tags.addAll(running.getCurrentTags());
      String text = running.getCurrentText().strip();
      if (!text.isEmpty()) {
        return Tags.line(text, tags);
      }
    }
    return null;
  }

  private void show(Story source, @Nullable MenuLine latest, boolean unread) {
    choices = unread
        ? List.of()
        : source.getCurrentChoices().stream()
            .map(choice -> Tags.item(id, choice))
            .toList();
    line = unread || !choices.isEmpty() ? latest : null;
    waiting = unread;
    story = source;
  }

  /** Ink cannot go on after an exception, so a new story takes over the state and is ended. */
  private void endAfterFailure(String state) {
    Story fresh = load();
    try {
      fresh.getState().loadJson(state);
      fresh.resetCallstack();
    } catch (Exception e) {
      throw failure("cannot be put back after a failure", e);
    }
    show(fresh, null, false);
    saved = null;
  }

  /** Done before every move, since the game may register a function at any time. */
  private void bindFunctions(Story running) throws Exception {
    for (String name : menus.actions().functionNames()) {
      if (running.getExternalFunction(name) == null) {
        running.bindExternalFunction(
            name, arguments -> call(running, name, arguments), /* lookaheadSafe= */ false);
      }
    }
  }

  private @Nullable Object call(Story running, String name, Object[] arguments) throws Exception {
    if (!story.equals(running)) {
      return null;
    }
    variables.takeFrom(running.getVariablesState());
    Optional<Object> result = menus
        .actions()
        .call(name, Arrays.stream(arguments).map(Variables::fromInk).toList());
    variables.giveTo(running.getVariablesState());
    return result.map(Variables::toInk).orElse(null);
  }

  @Override
  public Optional<MenuLine> line() {
    return Optional.ofNullable(line);
  }

  @Override
  public List<MulticheckerItem> items() {
    return choices;
  }

  @Override
  public String save() {
    if (saved == null) {
      try {
        saved = Bookmark.FORMAT.toText(new Bookmark(
            story.getState().toJson(),
            line == null ? "" : line.text(),
            line == null ? List.of() : line.tags(),
            waiting));
      } catch (Exception e) {
        throw new SaveException("The story '" + id + "' cannot be saved: " + e.getMessage(), e);
      }
    }
    return saved;
  }

  @Override
  public void restore(String text) {
    Story fresh = load();
    try {
      if (text.isEmpty()) {
        show(fresh, null, false);
      } else {
        Bookmark mark = Bookmark.FORMAT.fromText(text);
        fresh.getState().loadJson(mark.state());
        boolean spoken = keepsItsPlace(fresh) && !mark.text().isBlank();
        show(fresh, spoken ? Tags.line(mark.text(), mark.tags()) : null, spoken && mark.waiting());
      }
    } catch (Exception e) {
      throw new SaveException(
          "The saved state does not fit the story '" + id + "': " + e.getMessage(), e);
    }
    saved = text;
    nextKnot = null;
    menus.keys().post(variables::setUnknownKeys);
  }

  /** Ink loads a place that an edit has removed, but can then neither save nor go on. */
  private boolean keepsItsPlace(Story loaded) throws Exception {
    try {
      loaded.getState().toJson();
      return true;
    } catch (RuntimeException e) {
      LOG.warn("The story '{}' no longer has its saved place, so it starts again", oneLine(id));
      loaded.resetCallstack();
      return false;
    }
  }

  private MenuException failure(String predicate, Exception cause) {
    return new MenuException(
        "",
        0,
        0,
        oneLine("the story '" + id + "' " + predicate + ": " + cause.getMessage()),
        cause);
  }

  private static String oneLine(String text) {
    return text.replaceAll("\\p{Cc}+", " ");
  }
}

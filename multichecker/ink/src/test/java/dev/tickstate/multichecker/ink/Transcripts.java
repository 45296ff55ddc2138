package dev.tickstate.multichecker.ink;

import dev.tickstate.keylock.KeyRegistry;
import dev.tickstate.multichecker.MenuLine;
import dev.tickstate.multichecker.MenuSnapshot;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.Multichecker;
import dev.tickstate.multichecker.MulticheckerItem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Our side of {@code .ci/ink}: plays stories as {@code reference.js} plays them on inkjs. */
final class Transcripts {
  private static final int MAX_STEPS = 600;

  private final List<String> rows = new ArrayList<>();
  private final Map<String, String> shown = new HashMap<>();
  private final List<String> variables;
  private InkDialogue story;

  /** A second game, into which the first is loaded before each step. */
  private @Nullable InkDialogue spare;

  private long dice;
  private boolean failed;

  private Transcripts(String json, List<String> variables, int seed, boolean withSaves) {
    this.variables = variables;
    this.story = start(json, seed);
    this.spare = withSaves ? start(json, seed) : null;
    this.dice = seed * 7919L + 1;
  }

  /** Takes the folder that {@code compare.js} has filled, and the number of stories in it. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    for (int index = 0; index < Integer.parseInt(arguments[1]); index++) {
      String json = Files.readString(folder.resolve(index + ".json"));
      List<String> plan = Files.readAllLines(folder.resolve(index + ".plan"));
      for (int seed = 1; seed <= Integer.parseInt(plan.get(0)); seed++) {
        for (String mode : List.of("straight", "saved")) {
          var transcript = new Transcripts(json, names(plan.get(1)), seed, mode.equals("saved"));
          transcript.play(names(plan.get(2)));
          Files.writeString(
              folder.resolve(index + "." + seed + "." + mode), String.join("\n", transcript.rows));
        }
      }
    }
  }

  private static List<String> names(String line) {
    return line.isEmpty() ? List.of() : List.of(line.split(","));
  }

  private InkDialogue start(String json, int seed) {
    var menus = MenuSystem.builder().seed(seed).build();
    menus
        .actions()
        .functionWith("tell_game", given -> add("call\tnumber\t" + given.number(0), List.of()));
    menus.actions().query("ask_game", given -> given.number(0) * 3 + 1);
    menus.addListener(event -> failed |= event.failure().isPresent());
    InkDialogue dialogue = InkDialogue.add(menus, "story", json);
    dialogue.addTagListener(tag -> add("tag", List.of(tag)));
    return dialogue;
  }

  private void play(List<String> knots) {
    if (knots.isEmpty()) {
      story.menu().open();
      rows.add(playOn());
    }
    for (String knot : knots) {
      add("knot", List.of(knot));
      story.open(knot);
      rows.add(playOn());
      if (failed) {
        failed = false;
        story.menu().system().restore(MenuSnapshot.empty());
      }
    }
  }

  private String playOn() {
    for (int step = 0; step < MAX_STEPS; step++) {
      if (failed) {
        return "error";
      }
      saveAndLoad();
      noteVariables();
      Multichecker menu = story.menu();
      MenuLine line = menu.line().orElse(null);
      if (!menu.isOpen()) {
        return "end";
      } else if (line != null) {
        add("line\t" + line.text(), line.tags());
      } else {
        for (MulticheckerItem item : menu.items()) {
          add("choice\t" + item.name(), (List<?>) item.payload().orElseThrow());
        }
        dice = dice * 16807 % Integer.MAX_VALUE;
        menu.setCurrentId((int) (dice % menu.items().size()));
      }
      if (step + 1 < MAX_STEPS) {
        menu.accept();
      }
    }
    return "cut";
  }

  private void saveAndLoad() {
    InkDialogue next = spare;
    if (next != null) {
      next.menu()
          .system()
          .restore(MenuSnapshot.fromText(story.menu().system().snapshot().toText()));
      spare = story;
      story = next;
    }
  }

  private void noteVariables() {
    KeyRegistry keys = story.menu().system().keys();
    for (String name : variables) {
      double number = keys.hasNumber(name) ? keys.number(name) : keys.isActive(name) ? 1 : 0;
      String value = story.text(name).map(text -> "text\t" + text).orElse("number\t" + number);
      if (!value.equals(shown.put(name, value))) {
        add("variable", List.of(name, value));
      }
    }
  }

  private void add(String start, List<?> cells) {
    StringBuilder row = new StringBuilder(start);
    cells.forEach(cell -> row.append('\t').append(cell));
    rows.add(row.toString().replace("\n", "\\n"));
  }
}

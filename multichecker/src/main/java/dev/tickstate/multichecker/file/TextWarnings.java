package dev.tickstate.multichecker.file;

import dev.tickstate.fsm.yaml.Fields;
import dev.tickstate.fsm.yaml.Spelling;
import dev.tickstate.fsm.yaml.Value;
import dev.tickstate.fsm.yaml.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Looks for prose that YAML has read otherwise than its writer meant. */
final class TextWarnings {
  private static final List<String> TEXTS =
      List.of("title", "description", "prompt_desc", "name", "note", "locked_reason");

  private final List<MenuWarning> warnings = new ArrayList<>();

  /** Every place at which each speaker's name stands before a colon, without quotes. */
  private final Map<String, List<Value.Scalar>> speakers = new LinkedHashMap<>();

  static List<MenuWarning> find(List<MenuReader.Menu> menus) {
    TextWarnings search = new TextWarnings();
    for (MenuReader.Menu menu : menus) {
      search.check(menu.fields());
      menu.items().forEach(search::check);
    }
    search.speakers.values().forEach(search::checkIsAName);
    return search.warnings;
  }

  private void check(Fields fields) {
    TEXTS.forEach(property -> fields.find(property).ifPresent(this::checkText));
    checkLines(LineReader.written(fields));
  }

  private void checkLines(List<Value> lines) {
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i) instanceof Value.Mapping line) {
        LineReader.fields(line).find("text").ifPresent(this::checkText);
        LineReader.spoken(line).ifPresent(spoken -> checkSpeaker(spoken.key()));
      } else if (lines.get(i) instanceof Value.Scalar text) {
        checkText(text);
        if (i + 1 < lines.size() && isCutSentence(text, lines.get(i + 1))) {
          warn(text, "YAML ends this line of dialogue at its comma" + Values.QUOTE_IT);
        }
      }
    }
  }

  private void checkText(Value value) {
    Value.Slip slip = value instanceof Value.Scalar text ? text.slip() : Value.Slip.NONE;
    if (slip == Value.Slip.CUT_AT_HASH) {
      warn(value, "YAML ends this text at its '#', which starts a comment" + Values.QUOTE_IT);
    } else if (slip == Value.Slip.FOLDS_ENTRY) {
      warn(value, "YAML joins the '-' below to this text, because it is indented too far");
    }
  }

  /**
   * A whole sentence ends in punctuation. A translation key has no space, and is not one word that
   * starts with a capital.
   */
  private static boolean isCutSentence(Value.Scalar text, Value next) {
    return text.runsInto(next)
        && Character.isLetterOrDigit(text.text().charAt(text.text().length() - 1))
        && !text.text().matches("\\S*[._]\\S*|[\\p{Lu}\\d]{2,}")
        && next instanceof Value.Scalar rest
        && rest.indent() == 0
        && ((text.text() + rest.text()).matches("(?s).*( |\\p{P}$).*")
            || text.text().matches("\\p{Lu}\\p{Ll}+"));
  }

  private void checkSpeaker(Value.Scalar speaker) {
    String name = speaker.text();
    if (name.matches("goto|close|time_limit|auto_advance|callables_on_\\w+")) {
      warnOfSpeaker(speaker, "; give it to the menu or to an item");
    } else if (name.matches("[a-z]+")) {
      Spelling.near(name, LineReader.LINE)
          .ifPresent(near -> warnOfSpeaker(speaker, "; " + Spelling.offer(near)));
    } else if (speaker.indent() == 0) {
      speakers.computeIfAbsent(name, any -> new ArrayList<>()).add(speaker);
    }
  }

  /** Several words that end in lower case are narration, unless they speak more than once. */
  private void checkIsAName(List<Value.Scalar> uses) {
    String name = uses.get(0).text();
    if (name.matches("(?s).* \\p{Ll}\\S*")
        && (uses.size() == 1 || name.matches("(?s).* (says|said|reads)"))) {
      uses.forEach(use -> warnOfSpeaker(
          use, "; put the whole line in double quotes, or if it is a name, the name alone"));
    }
  }

  private void warnOfSpeaker(Value.Scalar speaker, String repair) {
    warn(speaker, Values.quoted(speaker) + " is read as who speaks" + repair);
  }

  private void warn(Value value, String problem) {
    warnings.add(MenuWarning.at(value.place(), problem));
  }
}

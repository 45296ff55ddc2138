package dev.tickstate.multichecker.file;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.tickstate.multichecker.MenuException;
import java.io.BufferedReader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/**
 * Reads YAML's events into values. Tags, anchors and aliases are refused, because {@code !} and
 * {@code &} are far more likely to be the start of a lock.
 */
final class YamlTree {
  private static final String QUOTE_IT = "; put the whole value in double quotes";
  private static final Pattern SPECIAL_START = Pattern.compile("(?::|-|\\[|,) *([!&|*>@%`])");

  private final String file;
  private final List<String> lines;
  private final Parser parser;

  private YamlTree(String file, String text) {
    // One buffer for the whole text: refilling a small one is quadratic in a long scalar.
    LoadSettings settings =
        LoadSettings.builder().setBufferSize(text.length() + 1).build();
    this.file = file;
    this.lines = new BufferedReader(new StringReader(text)).lines().toList();
    this.parser = new ParserImpl(settings, new StreamReader(settings, text));
  }

  /** Returns the documents. */
  static List<Value> read(String file, String text) {
    YamlTree tree = new YamlTree(file, text);
    try {
      return tree.documents();
    } catch (MenuException e) {
      throw e;
    } catch (MarkedYamlEngineException e) {
      throw tree.explain(e);
    } catch (ReaderException e) {
      throw SourceText.at(
          file,
          text,
          Math.max(0, text.indexOf(e.getCodePoint())),
          String.format(Locale.ROOT, "YAML does not allow the character U+%04X", e.getCodePoint()));
    } catch (RuntimeException e) {
      throw new MenuException(file, 0, 0, "it is not valid YAML: " + e.getMessage(), e);
    }
  }

  private List<Value> documents() {
    List<Value> documents = new ArrayList<>();
    while (parser.hasNext()) {
      Event event = parser.next();
      if (event instanceof NodeEvent) {
        documents.add(value(event, 1));
      }
    }
    return documents;
  }

  private Value value(Event event, int depth) {
    Place place = place(event.getStartMark());
    place.checkDepth(depth);
    refuseYamlMeanings(event, place);
    if (event instanceof ScalarEvent scalar) {
      return scalar(scalar, place);
    }
    List<Value> parts = new ArrayList<>();
    for (Event next = parser.next(); next instanceof NodeEvent; next = parser.next()) {
      parts.add(value(next, depth + 1));
    }
    if (event.getEventId() == Event.ID.SequenceStart) {
      return new Value.Sequence(place, parts);
    }
    List<Value.Member> members = new ArrayList<>();
    for (List<Value> pair : Lists.partition(parts, 2)) {
      if (!(pair.get(0) instanceof Value.Scalar key)) {
        throw pair.get(0).place().error("a property's name must be plain text");
      }
      members.add(new Value.Member(key, pair.get(1)));
    }
    return new Value.Mapping(place, members);
  }

  private static void refuseYamlMeanings(Event event, Place place) {
    boolean tagged = (event instanceof ScalarEvent scalar && scalar.getTag().isPresent())
        || (event instanceof CollectionStartEvent start && start.getTag().isPresent());
    if (tagged) {
      throw place.error("YAML reads a leading '!' as a tag" + QUOTE_IT);
    }
    if (((NodeEvent) event).getAnchor().isPresent()) {
      throw place.error("YAML reads a leading '&' or '*' as an anchor or alias" + QUOTE_IT);
    }
  }

  private Value scalar(ScalarEvent event, Place place) {
    String text = event.getValue();
    ScalarStyle style = event.getScalarStyle();
    if (style == ScalarStyle.LITERAL || style == ScalarStyle.FOLDED) {
      if (text.isBlank()) {
        throw place.error(
            "YAML reads '|' or '>' as the start of a block, which is empty" + QUOTE_IT);
      }
      return new Value.Scalar(place, text.stripTrailing(), -1);
    }
    int indent = style == ScalarStyle.PLAIN ? 0 : 1;
    Place end = place(event.getEndMark());
    boolean verbatim = end.line() == place.line()
        && end.column() - place.column() == text.codePointCount(0, text.length()) + 2 * indent;
    return new Value.Scalar(place, text, verbatim ? indent : -1);
  }

  private MenuException explain(MarkedYamlEngineException e) {
    Place place = place(e.getProblemMark().or(e::getContextMark));
    String line = place.line() <= lines.size() ? lines.get(place.line() - 1) : "";
    Matcher special = SPECIAL_START.matcher(line);
    int pasted = Iterables.indexOf(lines, each -> each.contains(":\u00A0"));
    String hint = "";
    if (line.matches("(?s) *+[\t\u00A0].*")) {
      hint = "; indent with plain spaces";
    } else if (pasted >= 0 && pasted < place.line()) {
      hint = "; line " + (pasted + 1) + " has a no-break space where YAML needs a plain one";
    } else if (special.find()) {
      hint = ". YAML gives a leading '" + special.group(1) + "' a meaning of its own" + QUOTE_IT;
    } else if (e.getContext() != null && e.getContextMark().isPresent()) {
      hint = ", " + e.getContext() + " from line " + place(e.getContextMark()).line();
    }
    return new MenuException(
        file, place.line(), place.column(), "it is not valid YAML: " + e.getProblem() + hint, e);
  }

  private Place place(Optional<Mark> mark) {
    return mark.map(at -> new Place(file, at.getLine() + 1, at.getColumn() + 1))
        .orElse(new Place(file, 1, 1));
  }
}

package dev.tickstate.fsm.yaml;

import static dev.tickstate.fsm.yaml.YamlAdvice.QUOTE_IT;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.io.BufferedReader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.events.AliasEvent;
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
 * Reads YAML's events into values. Tags are refused, and so are anchors on text, because {@code !}
 * and {@code &} are far more likely to be the start of a lock.
 */
public final class YamlTree {
  private static final int LONGEST_PROSE = 2_000;
  private static final Set<String> NULLS = Set.of("null", "Null", "NULL", "~");

  /** An anchored value, with how much it adds to the file's size and depth wherever it is used. */
  private record Anchored(Value value, long size, int height) {}

  private final Map<String, Anchored> anchors = new TreeMap<>();

  /** The characters and values so far, with every alias written out. */
  private long size;

  private int deepest;
  private final Place file;
  private final List<String> lines;
  private final Parser parser;

  private YamlTree(Place file, String text) {
    // One buffer for the whole text: refilling a small one is quadratic in a long scalar.
    LoadSettings settings =
        LoadSettings.builder().setBufferSize(text.length() + 1).build();
    this.file = file;
    this.lines = new BufferedReader(new StringReader(text)).lines().toList();
    this.parser = new ParserImpl(settings, new StreamReader(settings, text));
  }

  /** Returns the documents of a text that {@link SourceText#clean} has been through. */
  public static List<Value> read(Place file, String text) {
    YamlTree tree = new YamlTree(file, text);
    try {
      return tree.documents();
    } catch (MarkedYamlEngineException e) {
      throw tree.explain(e);
    } catch (ReaderException e) {
      throw file.atOffset(text, Math.max(0, text.indexOf(e.getCodePoint())))
          .error(String.format(
              Locale.ROOT, "YAML does not allow the character U+%04X", e.getCodePoint()));
    }
  }

  private Event next() {
    try {
      return parser.next();
    } catch (MarkedYamlEngineException | ReaderException e) {
      throw e;
    } catch (RuntimeException e) {
      // The scanner lets some faults through as they are, such as a number in a bad escape.
      throw file.error("it is not valid YAML: " + e.getMessage(), e);
    }
  }

  private List<Value> documents() {
    List<Value> documents = new ArrayList<>();
    for (Event event = next(); event.getEventId() != Event.ID.StreamEnd; event = next()) {
      if (event instanceof NodeEvent) {
        documents.add(value(event, 1));
      }
    }
    return documents;
  }

  private Value value(Event event, int depth) {
    Place place = place(event.getStartMark());
    place.checkDepth(depth);
    deepest = Math.max(deepest, depth);
    refuseYamlMeanings(event, place);
    if (event instanceof AliasEvent alias) {
      return expand(alias.getAlias().getValue(), place, depth);
    } else if (event instanceof ScalarEvent scalar) {
      size += scalar.getValue().length() + 1;
      return scalar(scalar, place);
    }
    long sizeBefore = size++;
    int deepestBefore = deepest;
    deepest = depth;
    List<Value> parts = new ArrayList<>();
    for (Event next = next(); next instanceof NodeEvent; next = next()) {
      parts.add(value(next, depth + 1));
    }
    Value value = event.getEventId() == Event.ID.SequenceStart
        ? new Value.Sequence(place, parts)
        : mapping(place, parts);
    ((NodeEvent) event)
        .getAnchor()
        .ifPresent(anchor -> anchors.put(
            anchor.getValue(), new Anchored(value, size - sizeBefore, deepest - depth)));
    deepest = Math.max(deepest, deepestBefore);
    return value;
  }

  private Value expand(String name, Place place, int depth) {
    Anchored anchored = anchors.get(name);
    if (anchored == null) {
      throw place.error(
          "YAML reads a leading '*' as an alias, and no list or mapping above has the anchor '&"
              + name + "'; for a text" + QUOTE_IT.replace(';', ','));
    }
    size += anchored.size();
    if (size > SourceText.MAX_SIZE) {
      throw place.error("with its aliases written out, the file passes the limit of 2 MiB");
    }
    place.checkDepth(depth + anchored.height());
    deepest = Math.max(deepest, depth + anchored.height());
    return anchored.value();
  }

  private static Value mapping(Place place, List<Value> parts) {
    List<Value.Member> members = new ArrayList<>();
    List<Value.Member> merged = new ArrayList<>();
    for (List<Value> pair : Lists.partition(parts, 2)) {
      if (!(pair.get(0) instanceof Value.Scalar key)) {
        throw pair.get(0)
            .place()
            .error("a property's name must be plain text; if this is a text"
                + QUOTE_IT.replace(';', ','));
      }
      if (key.indent() == 0 && key.text().equals("<<") && !(pair.get(1) instanceof Value.Scalar)) {
        for (Value source : Values.list(pair.get(1))) {
          Values.members(source, name -> name)
              .values()
              .forEach(member -> merged.add(new Value.Member(member.key(), member.value(), true)));
        }
      } else {
        members.add(new Value.Member(key, withoutNull(pair.get(1))));
      }
    }
    members.addAll(merged);
    return new Value.Mapping(place, members);
  }

  private static void refuseYamlMeanings(Event event, Place place) {
    boolean tagged = (event instanceof ScalarEvent scalar && scalar.getTag().isPresent())
        || (event instanceof CollectionStartEvent start && start.getTag().isPresent());
    if (tagged) {
      throw place.error("YAML reads a leading '!' as a tag" + QUOTE_IT);
    }
    if (event instanceof ScalarEvent scalar && scalar.getAnchor().isPresent()) {
      throw place.error(
          "YAML reads a leading '&' as an anchor, which only a list or mapping may have"
              + QUOTE_IT);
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
      return new Value.Scalar(
          place,
          text.stripTrailing(),
          -1,
          style == ScalarStyle.FOLDED
                  && foldsComment(
                      text, place.line() + 1, place(event.getEndMark()).line())
              ? Value.Slip.FOLDS_COMMENT
              : Value.Slip.NONE);
    }
    int indent = style == ScalarStyle.PLAIN ? 0 : 1;
    Place end = place(event.getEndMark());
    boolean verbatim = end.line() == place.line()
        && end.column() - place.column() == text.codePointCount(0, text.length()) + 2 * indent;
    return new Value.Scalar(place, text, verbatim ? indent : -1, slipOf(event, place, end));
  }

  private Value.Slip slipOf(ScalarEvent event, Place start, Place end) {
    if (end.line() > start.line() && foldsComment(event.getValue(), start.line(), end.line())) {
      return Value.Slip.FOLDS_COMMENT;
    } else if (!event.isPlain() || event.getValue().isEmpty() || end.line() > lines.size()) {
      return Value.Slip.NONE;
    } else if (lines.subList(start.line(), end.line()).stream()
        .anyMatch(line -> line.stripLeading().startsWith("- "))) {
      return Value.Slip.FOLDS_ENTRY;
    }
    String line = lines.get(end.line() - 1);
    // Counting code points along a long line for each of its values would be quadratic.
    if (line.length() > LONGEST_PROSE || line.codePointCount(0, line.length()) < end.column()) {
      return Value.Slip.NONE;
    }
    String rest = line.substring(line.offsetByCodePoints(0, end.column() - 1));
    return rest.matches("(?s) #([^ #]| \\d).*") ? Value.Slip.CUT_AT_HASH : Value.Slip.NONE;
  }

  /** An unquoted {@code null} or {@code ~} says that a property has no value, as in JSON. */
  private static Value withoutNull(Value value) {
    return value instanceof Value.Scalar scalar
            && scalar.indent() == 0
            && NULLS.contains(scalar.text())
        ? new Value.Scalar(scalar.place(), "", -1)
        : value;
  }

  /** A comment that was not folded ends as one of the source's lines does, with its own '#'. */
  private boolean foldsComment(String text, int firstLine, int lastLine) {
    Set<String> written = new TreeSet<>();
    for (String line : lines.subList(firstLine - 1, Math.min(lastLine, lines.size()))) {
      String comment = commentOf(line);
      written.add(comment);
      written.add(comment.replaceFirst("[\"']$", "").strip());
    }
    return Splitter.on('\n').splitToList(text).stream()
        .map(YamlTree::commentOf)
        .anyMatch(comment -> !comment.isEmpty() && !written.contains(comment));
  }

  private static String commentOf(String line) {
    return line.contains("#") ? line.substring(line.indexOf('#')).strip() : "";
  }

  private RuntimeException explain(MarkedYamlEngineException e) {
    Place place = place(e.getProblemMark().or(e::getContextMark));
    String hint = YamlAdvice.forLine(lines, place.line())
        .or(() -> e.getContextMark()
            .filter(mark -> e.getContext() != null)
            .map(mark -> ", " + e.getContext() + " from line " + (mark.getLine() + 1)))
        .orElse("");
    return place.error("it is not valid YAML: " + e.getProblem() + hint, e);
  }

  private Place place(Optional<Mark> mark) {
    return mark.map(at -> file.at(at.getLine() + 1, at.getColumn() + 1)).orElse(file.at(1, 1));
  }
}

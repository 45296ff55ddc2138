package dev.tickstate.debugger;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import dev.tickstate.debugger.Yaml.Entry;
import dev.tickstate.debugger.Yaml.Kind;
import dev.tickstate.debugger.Yaml.Source;
import dev.tickstate.debugger.Yaml.Spot;
import dev.tickstate.debugger.Yaml.Style;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/**
 * Finds where each value of a text begins and ends. It judges nothing: the reader of chart files
 * does that, and gives the messages.
 */
final class YamlReader {
  private static final int MAX_DEPTH = 200;
  private static final int MAX_VALUES = 1_000_000;
  private static final Pattern UP_TO_DASH = Pattern.compile("(?:\\s++|#[^\\r\\n]*+|&\\S++)*+");
  private static final Pattern COLON = Pattern.compile("(?:[ \\t]*+:)?");
  private static final Pattern COLON_AND_SPACE = Pattern.compile("(?:[ \\t]*+: ?)?");
  private static final Pattern REST_OF_LINE = Pattern.compile("[^\\r\\n]*+");

  private final String text;
  private final Parser parser;
  private final Map<String, Yaml> anchors = new HashMap<>();

  /** The parser counts code points, and a string counts chars. */
  private final int[] offsets;

  private YamlReader(String text) {
    this.text = text;
    // One buffer for the whole text: refilling a small one is quadratic in a long scalar.
    LoadSettings settings =
        LoadSettings.builder().setBufferSize(text.length() + 1).build();
    parser = new ParserImpl(settings, new StreamReader(settings, text));
    offsets = IntStream.rangeClosed(0, text.length())
        .filter(i -> i == text.length() || !Character.isLowSurrogate(text.charAt(i)))
        .toArray();
  }

  /** Returns the first document, or nothing if the text is not YAML. */
  static Optional<Yaml> read(String text) {
    try {
      YamlReader reader = new YamlReader(text);
      Yaml first = null;
      while (reader.parser.hasNext()) {
        if (reader.parser.next() instanceof NodeEvent event) {
          Yaml document = reader.value(event, 0, 0);
          first = first == null ? document : first;
        }
      }
      return Optional.of(first == null ? Yaml.NOTHING : first);
    } catch (YamlEngineException | IllegalArgumentException | IndexOutOfBoundsException e) {
      // The scanner lets the last two through for a bad escape.
      return Optional.empty();
    }
  }

  private Yaml value(NodeEvent event, int margin, int depth) {
    int start = offset(event.getStartMark());
    int end = offset(event.getEndMark());
    if (event instanceof AliasEvent alias) {
      require(anchors.containsKey(alias.getAlias().getValue()));
      Yaml shared = requireNonNull(anchors.get(alias.getAlias().getValue()));
      return written(shared.kind, shared.text, start, end, Style.ALIAS, margin, shared.entries);
    }
    Yaml value = event instanceof ScalarEvent scalar
        ? scalar(scalar, start, end, margin)
        : collection((CollectionStartEvent) event, start, margin, depth);
    require(value.count <= MAX_VALUES && value.height <= MAX_DEPTH);
    event.getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), value.unwritten()));
    return value;
  }

  private Yaml scalar(ScalarEvent event, int start, int end, int margin) {
    Style style = switch (event.getScalarStyle()) {
      case SINGLE_QUOTED, DOUBLE_QUOTED -> Style.QUOTED;
      case LITERAL, FOLDED -> Style.BLOCK;
      default -> Style.PLAIN;
    };
    int length =
        CharMatcher.whitespace().trimTrailingFrom(text.substring(start, end)).length();
    String value = Normalizer.normalize(event.getValue(), Normalizer.Form.NFC);
    return written(
        Kind.TEXT,
        style == Style.BLOCK ? value.stripTrailing() : value,
        start,
        start + length,
        style,
        margin,
        List.of());
  }

  private Yaml collection(CollectionStartEvent opening, int start, int margin, int depth) {
    require(depth < MAX_DEPTH);
    Kind kind = opening.getEventId() == Event.ID.MappingStart ? Kind.MAP : Kind.LIST;
    boolean block = !opening.isFlow();
    List<Entry> entries = new ArrayList<>();
    List<Spot> spots = new ArrayList<>();
    Event next = parser.next();
    for (; next instanceof NodeEvent event; next = parser.next()) {
      int from = spots.isEmpty() ? start : spots.get(spots.size() - 1).end();
      Spot spot = entry(event, kind, block, from, margin, depth + 1);
      // A comment above the first line of the file is about the file.
      if (block && (depth > 0 || !spots.isEmpty())) {
        spot = spot.from(commentsAbove(spot.head(), spots.isEmpty() ? 0 : from));
      }
      spots.add(spot);
      entries.add(new Entry(spot.read().key(), spot.read().value(), spot));
    }
    int end = offset(next.getEndMark());
    if (block || (!spots.isEmpty() && spots.get(0).start() == start)) {
      // Neither a block nor the pair in [a, pause: 3] has brackets of its own.
      Spot first = spots.get(0);
      return written(
          kind,
          "",
          first.start(),
          spots.get(spots.size() - 1).end(),
          block ? Style.BLOCK : Style.FLOW,
          first.margin(),
          entries);
    }
    return written(kind, "", start, end, Style.FLOW, margin, entries);
  }

  private Spot entry(
      NodeEvent event, Kind kind, boolean block, int from, int outerMargin, int depth) {
    boolean dashed = block && kind == Kind.LIST;
    int head = dashed ? skip(UP_TO_DASH, from) : offset(event.getStartMark());
    int margin = block ? head - lineStart(head) : outerMargin;
    int headEnd = dashed ? head + 1 : head;
    String key = "";
    NodeEvent valueEvent = event;
    if (kind == Kind.MAP) {
      Yaml name = value(event, margin, depth);
      key = name.text.strip();
      headEnd = sourceOf(name).end();
      valueEvent = (NodeEvent) parser.next();
    }
    Yaml value = value(valueEvent, margin, depth);
    if (value.isNothing() && value.isWritten(Style.PLAIN)) {
      int at = skip(block ? COLON : COLON_AND_SPACE, headEnd);
      value = written(Kind.TEXT, "", at, at, Style.PLAIN, margin, List.of());
    }
    int end = sourceOf(value).end();
    return new Spot(
        head,
        head,
        headEnd,
        block ? skip(REST_OF_LINE, end) : end,
        margin,
        block,
        new Entry(key, value));
  }

  /** Returns where the comments begin that stand right above an entry, in its own column. */
  private int commentsAbove(int head, int limit) {
    String comment = text.substring(lineStart(head), head) + "#";
    int start = head;
    while (comment.strip().equals("#") && lineStart(start) > limit) {
      int above = lineStart(lineStart(start) - 1);
      if (above < limit || !text.startsWith(comment, above)) {
        break;
      }
      start = above + comment.length() - 1;
    }
    return start;
  }

  private int lineStart(int offset) {
    return text.lastIndexOf('\n', offset - 1) + 1;
  }

  private int skip(Pattern pattern, int from) {
    Matcher matcher = pattern.matcher(text).region(from, text.length());
    return matcher.lookingAt() ? matcher.end() : from;
  }

  private int offset(Optional<Mark> mark) {
    return offsets[mark.orElseThrow().getIndex()];
  }

  private static Yaml written(
      Kind kind, String value, int start, int end, Style style, int margin, List<Entry> entries) {
    List<Entry> kept = List.copyOf(entries);
    return new Yaml(kind, value, kept, new Source(start, end, style, margin, kept), false);
  }

  static Source sourceOf(Yaml value) {
    return requireNonNull(value.source);
  }

  private static void require(boolean readable) {
    if (!readable) {
      throw new YamlEngineException("An unknown alias, or too much nesting");
    }
  }
}

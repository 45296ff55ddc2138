package dev.tickstate.debugger;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.tickstate.debugger.Yaml.Entry;
import dev.tickstate.debugger.Yaml.Spot;
import dev.tickstate.fsm.files.ChartProblem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What the page shows of a chart file's text: its picture, its values, and where its faults lie.
 */
final class FilePicture {
  private record State(String name, String region, Map<String, Object> properties) {}

  private record Position(int line, int column) {}

  /** A problem, with the index of the state or row that it is about, or else -1. */
  private record Problem(
      boolean error, String file, int line, String message, int state, int row) {}

  private final String name;
  private final SteadyLayout layout = new SteadyLayout();
  private Optional<Outline> drawn = Optional.empty();
  private String svg = "";

  FilePicture(String name) {
    this.name = name;
  }

  Map<String, Object> describe(String text, List<ChartProblem> problems) {
    Optional<Yaml> document = YamlReader.read(text);
    Sketch sketch = new Sketch(document.orElse(Yaml.NOTHING));
    Outline outline = sketch.outline(name);
    if (!drawn.equals(Optional.of(outline))) {
      Drawing drawing = new Drawing(outline, Outline.NONE, Set.of());
      layout.place(drawing);
      svg = SvgWriter.write(drawing, "");
      drawn = Optional.of(outline);
    }
    int[] lineStarts = IntStream.rangeClosed(0, text.length())
        .filter(i -> i == 0 || text.charAt(i - 1) == '\n')
        .toArray();
    Yaml written = sketch.document.get("rows");
    List<Entry> rows = Sketch.asList(written).entries;
    List<Entry> states = Lists.transform(sketch.states, Sketch.State::entry);
    List<Problem> placed = new ArrayList<>();
    for (ChartProblem problem : problems) {
      boolean here = problem.file().equals(name) && problem.line() > 0;
      int offset = here
          ? lineStarts[Math.min(problem.line(), lineStarts.length) - 1] + problem.column() - 1
          : -1;
      placed.add(new Problem(
          problem.error(),
          problem.file(),
          problem.line(),
          problem.message(),
          lastAround(states, offset),
          lastAround(rows, offset)));
    }
    return ImmutableMap.of(
        "text",
        text,
        "readable",
        document.isPresent(),
        "outline",
        outline,
        "svg",
        svg,
        "properties",
        propertiesOf(sketch.document),
        "states",
        Lists.transform(
            sketch.states,
            state -> new State(state.name(), state.region(), propertiesOf(state.properties()))),
        "rows",
        Lists.transform(rows, row -> positionOf(row, lineStarts)),
        "problems",
        placed);
  }

  private static Map<String, Object> propertiesOf(Yaml owner) {
    Map<String, Object> properties = new LinkedHashMap<>();
    for (Entry entry : owner.entries) {
      if (!List.of("", "states", "regions").contains(Yaml.fold(entry.key()))) {
        properties.put(entry.key(), entry.value().plain());
      }
    }
    return properties;
  }

  private static int lastAround(List<Entry> entries, int offset) {
    for (int i = entries.size() - 1; i >= 0; i--) {
      Spot spot = entries.get(i).spot();
      if (spot != null && spot.head() <= offset && offset <= spot.end()) {
        return i;
      }
    }
    return -1;
  }

  private static Position positionOf(Entry row, int[] lineStarts) {
    int offset = row.spot() == null ? 0 : row.spot().head();
    int found = Arrays.binarySearch(lineStarts, offset);
    int line = found >= 0 ? found : -found - 2;
    return new Position(line + 1, offset - lineStarts[line] + 1);
  }
}

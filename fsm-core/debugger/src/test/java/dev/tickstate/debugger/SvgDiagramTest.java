package dev.tickstate.debugger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.base.Strings;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.Statechart;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class SvgDiagramTest {
  private static List<String> textsOf(String svg) throws Exception {
    NodeList texts = DocumentBuilderFactory.newDefaultInstance()
        .newDocumentBuilder()
        .parse(new InputSource(new StringReader(svg)))
        .getElementsByTagName("text");
    return IntStream.range(0, texts.getLength())
        .mapToObj(i -> texts.item(i).getTextContent())
        .toList();
  }

  @Test
  void everyStateAndLabelIsThereAsText() throws Exception {
    var chart = SentryGame.CHART;

    String svg = SvgDiagram.of(chart).svg();

    assertThat(textsOf(svg))
        .containsAll(chart.states())
        .contains("after 30", "after 20", "leave [has key]", "doze", "wake");
    assertThat(svg).doesNotContain("<img").isEqualTo(SvgDiagram.of(chart).svg());
  }

  @Test
  void aSubtreeShowsOnlyItsOwnTransitions() throws Exception {
    assertThat(textsOf(SvgDiagram.of(SentryGame.CHART).subtree("rest").svg()))
        .containsExactlyInAnyOrder("rest", "patrol", "after 30", "after 20");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SvgDiagram.of(SentryGame.CHART).subtree("nap"))
        .withMessage("Chart Sentry has no state nap");
  }

  @Test
  void aFoldedStateHidesWhatIsInsideAndKeepsItsArrows() throws Exception {
    Drawing folded = new Drawing(
        new ChartIndex<>(SentryGame.CHART.definition()).outline, Outline.NONE, Set.of(0));

    assertThat(textsOf(SvgWriter.write(ElkLayout.place(folded), "")))
        .contains("duty", "doze", "wake")
        .doesNotContain("patrol", "after 30");
  }

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("charts", 15));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void inAnyChartBoxesNestWithoutOverlapAndArrowsJoinThem(int seed) {
    Drawing drawing = new Drawing(
        new ChartIndex<>(randomChart(seed).definition()).outline, Outline.NONE, Set.of());

    ElkLayout.place(drawing);

    checkNesting(drawing.page);
    for (Arrow arrow : drawing.arrows()) {
      assertThat(distanceToBorder(arrow.route.get(0), arrow.from)).isLessThan(1.5);
      assertThat(distanceToBorder(arrow.route.get(arrow.route.size() - 1), arrow.to))
          .isLessThan(1.5);
    }
  }

  private static double distanceToBorder(Arrow.Point point, Box box) {
    double across = Math.max(box.x - point.x(), point.x() - box.x - box.width);
    double down = Math.max(box.y - point.y(), point.y() - box.y - box.height);
    return Math.abs(Math.max(across, down));
  }

  private static void checkNesting(Box outer) {
    assertThat(outer.width).isGreaterThanOrEqualTo(outer.leastWidth());
    for (Box box : outer.children) {
      assertThat(box.x).isBetween(outer.x, outer.x + outer.width - box.width);
      assertThat(box.y)
          .isBetween(outer.y + outer.textHeight(), outer.y + outer.height - box.height);
      assertThat(outer.children)
          .filteredOn(other -> other.x < box.x + box.width && box.x < other.x + other.width)
          .filteredOn(other -> other.y < box.y + box.height && box.y < other.y + other.height)
          .containsExactly(box);
      checkNesting(box);
    }
  }

  /** Nested states and regions, with transitions between any two that may be joined. */
  private static Chart<String, String, Object> randomChart(int seed) {
    Random random = new Random(seed);
    return Chart.of(new Statechart<String, String, Object>() {
      private final List<String> all = new ArrayList<>();

      @Override
      protected void define(ChartBuilder<String, String, Object> chart) {
        all.clear();
        random.setSeed(seed);
        chart.states("a", "b", "c");
        List.of("a", "b", "c").forEach(state -> grow(chart, state, 0));
        for (int i = 0; i < all.size() * 2; i++) {
          String from = all.get(random.nextInt(all.size()));
          String to = all.get(random.nextInt(all.size()));
          // A name has an L or R for each region around it, and no transition may cross between
          // two.
          String fork = from.substring(Strings.commonPrefix(from, to).length());
          if (!fork.startsWith("L") && !fork.startsWith("R")) {
            chart.from(from).on("event " + i).to(to);
          }
        }
      }

      private void grow(ChartBuilder<String, String, Object> chart, String state, int depth) {
        all.add(state);
        int shape = depth == 3 ? 9 : random.nextInt(5);
        List<String> suffixes = List.of();
        if (shape == 0) {
          chart.state(state).region(state + "L1", state + "L2").region(state + "R1");
          suffixes = List.of("L1", "L2", "R1");
        } else if (shape == 1) {
          chart.state(state).children(state + "1", state + "2");
          suffixes = List.of("1", "2");
        } else if (shape == 2) {
          chart.state(state).children(state + "-with-a-long-name");
          suffixes = List.of("-with-a-long-name");
        }
        suffixes.forEach(suffix -> grow(chart, state + suffix, depth + 1));
      }
    });
  }
}

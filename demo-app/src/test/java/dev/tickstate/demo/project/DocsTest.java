package dev.tickstate.demo.project;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.tickstate.debugger.SvgDiagram;
import dev.tickstate.demo.app.Attractions;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.tools.Checks;
import dev.tickstate.fsm.tools.Diagram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Keeps the manual and the Javadoc true to the code. */
class DocsTest {
  private static final Pattern JAVA_BLOCK = Pattern.compile("(?s)```java\n(.*?)```");
  private static final Pattern JAVADOC_BLOCK = Pattern.compile("(?s)<pre>\\{@code\n(.*?)}</pre>");
  private static final Pattern DIAGRAM =
      Pattern.compile("(?s)(<!-- chart (\\S+)( collapsed)?(?: (\\S+))? -->\\s*```mermaid\n).*?```");
  private static final Pattern PICTURE =
      Pattern.compile("<!-- chart (\\S+)( collapsed)?(?: (\\S+))? -->\\s*!\\[.*]\\((.+\\.svg)\\)");
  private static final Pattern TUTORIAL_FILE =
      Pattern.compile("(?s)Create `([^`]+)`:\n\n```\\w+\n(.*?)```");
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]*))?\\)");

  /** Layout and comments are the formatter's and the writer's business. */
  private static String bare(String code) {
    return code.replaceAll("(?s)/\\*.*?\\*/", "")
        .replaceAll("(?m)//.*|@Override", "")
        .replaceAll("\\s+", "");
  }

  @Test
  void everyExampleIsPartOfACompiledSource() {
    String compiled = Repository.files(".java").stream()
        .map(file -> bare(Repository.read(file)))
        .collect(Collectors.joining("\n"));
    List<String> examples = new ArrayList<>();
    for (Path page : Repository.files(".md")) {
      JAVA_BLOCK
          .matcher(Repository.read(page))
          .results()
          .forEach(block -> examples.add(block.group(1)));
    }
    for (Path source : Repository.files("package-info.java")) {
      JAVADOC_BLOCK
          .matcher(Repository.read(source))
          .results()
          .forEach(block -> examples.add(block.group(1).replaceAll("(?m)^ \\*", "")));
    }
    assertThat(examples).isNotEmpty();
    // A test may put its assertions between an example's paragraphs.
    assertThat(examples.stream().flatMap(Splitter.onPattern("\n\\s*\n")::splitToStream))
        .filteredOn(paragraph -> !compiled.contains(bare(paragraph)))
        .isEmpty();
  }

  @Test
  void theTutorialShowsEveryFileOfItsProjectWhole() {
    Path project = Repository.ROOT.resolve("docs/examples/tutorial");
    Map<Path, String> shown = TUTORIAL_FILE
        .matcher(Repository.read(Repository.ROOT.resolve("docs/tutorial.md")))
        .results()
        .collect(Collectors.toMap(file -> project.resolve(file.group(1)), file -> file.group(2)));
    List<Path> files = Stream.of(".java", ".yaml", "pom.xml")
        .flatMap(suffix -> Repository.files(suffix).stream())
        .filter(file -> file.startsWith(project) && !file.endsWith("package-info.java"))
        .toList();
    assertThat(shown).containsOnlyKeys(files);
    shown.forEach((file, text) -> assertThat(text).as("%s", file).isEqualTo(Repository.read(file)));
  }

  @Test
  void everyExportedPackageOpensWithAnExample() {
    Set<String> withExample = Repository.files("package-info.java").stream()
        .map(Repository::read)
        .filter(source -> JAVADOC_BLOCK.matcher(source).find())
        .map(source -> source.replaceAll("(?s).*\npackage ([\\w.]+);.*", "$1"))
        .collect(Collectors.toSet());
    assertThat(Sets.difference(Repository.exportedPackages(), withExample)).isEmpty();
  }

  @Test
  void everyChartHasACurrentDiagram() throws IOException {
    var charts = Attractions.charts(Attractions.all());
    Set<String> drawn = new TreeSet<>();
    List<Path> stale = new ArrayList<>();
    for (Path page : Repository.files(".md")) {
      String text = Repository.read(page);
      String current = DIAGRAM.matcher(text).replaceAll(block -> {
        assertThat(charts).as("the charts that %s draws", page).containsKey(block.group(2));
        drawn.add(block.group(2));
        Diagram<?> diagram = diagram(charts.get(block.group(2)).get(), block.group(4));
        diagram = block.group(3) == null ? diagram : diagram.collapseFragments();
        return Matcher.quoteReplacement(block.group(1) + diagram.mermaid() + "```");
      });
      if (Boolean.getBoolean("updateDocs")) {
        Files.writeString(page, current);
      } else if (!current.equals(text)) {
        stale.add(page);
      }
      for (Matcher picture = PICTURE.matcher(text); picture.find(); ) {
        drawn.add(picture.group(1));
        SvgDiagram<?> diagram = picture(charts.get(picture.group(1)).get(), picture.group(3));
        String svg = (picture.group(2) == null ? diagram : diagram.collapseFragments()).svg();
        Path file = page.resolveSibling(picture.group(4));
        if (Boolean.getBoolean("updateDocs")) {
          Files.writeString(file, svg);
        } else if (!Repository.read(file).equals(svg)) {
          stale.add(file);
        }
      }
    }
    assertThat(stale).as("stale diagrams; -DupdateDocs=true rewrites them").isEmpty();
    assertThat(drawn).containsAll(charts.keySet());
  }

  private static <S> SvgDiagram<S> picture(Chart<S, ?, ?> chart, @Nullable String state) {
    SvgDiagram<S> whole = SvgDiagram.of(chart);
    return state == null
        ? whole
        : whole.subtree(Maps.uniqueIndex(chart.states(), chart::nameOf).get(state));
  }

  private static <S> Diagram<S> diagram(Chart<S, ?, ?> chart, @Nullable String state) {
    return state == null
        ? Diagram.of(chart)
        : Diagram.of(chart)
            .subtree(
                requireNonNull(Maps.uniqueIndex(chart.states(), chart::nameOf).get(state), state));
  }

  @Test
  void everyLinkLeadsToAFileAndItsHeading() {
    List<String> broken = new ArrayList<>();
    for (Path page : Repository.files(".md")) {
      for (MatchResult link : links(page)) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        String anchor = link.group(2);
        if (Files.notExists(target) || (anchor != null && !anchors(target).contains(anchor))) {
          broken.add(Repository.ROOT.relativize(page) + " " + link.group());
        }
      }
    }
    assertThat(broken).isEmpty();
  }

  @Test
  void theIndexListsEveryPage() {
    Path docs = Repository.ROOT.resolve("docs");
    Path index = docs.resolve("README.md");
    assertThat(links(index).stream().map(link -> docs.resolve(link.group(1))))
        .containsAll(Repository.files(".md").stream()
            .filter(page -> page.startsWith(docs) && !page.equals(index))
            .toList());
  }

  private static List<MatchResult> links(Path page) {
    return LINK.matcher(Repository.read(page).replaceAll("(?s)```.*?```|`[^`]*`", ""))
        .results()
        .toList();
  }

  /** Returns the anchors that GitHub gives to a page's headings. */
  private static List<String> anchors(Path page) {
    return Repository.read(page)
        .replaceAll("(?s)```.*?```", "")
        .lines()
        .filter(line -> line.startsWith("#"))
        .map(line -> line.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").strip())
        .map(heading -> heading.replace(' ', '-'))
        .toList();
  }

  @Test
  void everyShippedChartPassesTheChecks() {
    List<String> findings = new ArrayList<>();
    Attractions.charts(Attractions.all())
        .forEach((name, chart) -> Checks.run(chart.get())
            .forEach(found -> findings.add(name + " " + found.kind() + " " + found.states())));
    // Saved games name these timers after their event, so it cannot change. A guard lets no volley
    // outlast the tracking, which keeps the two apart.
    assertThat(findings).containsExactly("lily-witch CLASHING_TIMERS [TRACKING, VOLLEY]");
  }
}

package dev.tickstate.demo.cli;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.tickstate.debugger.SvgDiagram;
import dev.tickstate.demo.app.Attractions;
import dev.tickstate.demo.stage.UsageException;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.files.ChartFile;
import dev.tickstate.fsm.tools.Diagram;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "chart",
    description = "Prints a chart file or a shipped chart as a diagram, or lists the charts.")
final class ChartCommand implements Callable<Integer> {
  enum Format {
    MERMAID,
    PLANTUML,
    SVG,
    YAML
  }

  @Spec
  private CommandSpec command = CommandSpec.create();

  @Parameters(
      arity = "0..1",
      paramLabel = "NAME",
      description = "A .yaml file or a shipped chart; without it, all are listed.")
  private @Nullable String name;

  @Option(
      names = "--format",
      paramLabel = "mermaid|plantuml|svg|yaml",
      description = "The diagram's language (default: mermaid), or yaml for a chart file.")
  private Format format = Format.MERMAID;

  @Option(names = "--collapse", description = "Draw each mounted fragment as one box.")
  private boolean collapse;

  @Option(
      names = "--state",
      paramLabel = "STATE",
      description = "Draw only this state and what is inside it.")
  private @Nullable String state;

  @Override
  public Integer call() {
    var charts = Attractions.charts(RootCommand.of(command).attractions());
    PrintWriter out = command.commandLine().getOut();
    if (name == null) {
      charts.keySet().forEach(out::println);
      return 0;
    }
    Chart<?, ?, ?> chart = name.matches("(?is).*\\.ya?ml")
        ? ChartFiles.chart(Path.of(name))
        : requireNonNull(charts.get(RootCommand.choose("chart", name, charts.keySet())))
            .get();
    out.println(draw(chart).stripTrailing());
    return 0;
  }

  private <S> String draw(Chart<S, ?, ?> chart) {
    if (format == Format.YAML) {
      if (collapse || state != null) {
        throw new UsageException("--collapse and --state are for diagrams, not for --format yaml.");
      }
      return ChartFile.print(chart.definition());
    }
    Map<String, S> states = Maps.uniqueIndex(chart.states(), chart::nameOf);
    Optional<S> root = Optional.ofNullable(state)
        .map(typed -> states.get(RootCommand.choose("state", typed, states.keySet())));
    if (format == Format.SVG) {
      SvgDiagram<S> whole = SvgDiagram.of(chart);
      SvgDiagram<S> part = root.map(whole::subtree).orElse(whole);
      return (collapse ? part.collapseFragments() : part).svg();
    }
    Diagram<S> whole = Diagram.of(chart);
    Diagram<S> part = root.map(whole::subtree).orElse(whole);
    Diagram<S> diagram = collapse ? part.collapseFragments() : part;
    return format == Format.MERMAID ? diagram.mermaid() : diagram.plantUml();
  }
}

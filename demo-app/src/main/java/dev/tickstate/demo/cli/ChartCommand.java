package dev.tickstate.demo.cli;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.tickstate.debugger.SvgDiagram;
import dev.tickstate.demo.app.Attractions;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.tools.Diagram;
import java.io.PrintWriter;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "chart", description = "Prints a shipped chart as a diagram, or lists the charts.")
final class ChartCommand implements Callable<Integer> {
  enum Format {
    MERMAID,
    PLANTUML,
    SVG
  }

  @Spec
  private CommandSpec command = CommandSpec.create();

  @Parameters(
      arity = "0..1",
      paramLabel = "NAME",
      description = "The chart; without it, all are listed.")
  private @Nullable String name;

  @Option(
      names = "--format",
      paramLabel = "mermaid|plantuml|svg",
      description = "The diagram's language (default: mermaid).")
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
    String chosen = RootCommand.choose("chart", name, charts.keySet());
    out.println(draw(requireNonNull(charts.get(chosen)).get()).stripTrailing());
    return 0;
  }

  private <S> String draw(Chart<S, ?, ?> chart) {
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

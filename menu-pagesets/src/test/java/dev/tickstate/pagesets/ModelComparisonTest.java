package dev.tickstate.pagesets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.fsm.tools.Checks;
import dev.tickstate.fsm.tools.Coverage;
import dev.tickstate.pagesets.NavigationConfiguration.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ModelComparisonTest {
  private static final int SCALE = Integer.getInteger("tickstate.scale", 1);
  private static final List<MenuCommand> COMMANDS = Stream.concat(
          Arrays.stream(MenuCommand.values()),
          Collections.nCopies(
                  3,
                  List.of(
                      MenuCommand.ATTACK,
                      MenuCommand.ACTION_1,
                      MenuCommand.ACTION_3,
                      MenuCommand.BACK))
              .stream()
              .flatMap(List::stream))
      .toList();

  private final Chart<State, PageEvent.Kind, SetStack> chart =
      Chart.of(new NavigationConfiguration());
  private final Coverage<State, PageEvent.Kind> coverage = Coverage.of(chart);

  @Test
  void theChartHasNoDesignFault() {
    assertThat(Checks.run(chart)).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(Engine.class)
  void randomCommandsOnRandomTreesDoWhatTheModelDoesAndTakeEveryTransition(Engine engine) {
    int trees = SCALE * (engine == Engine.SPRING ? 40 : 400);
    for (int seed = 0; seed < trees; seed++) {
      compare(engine, seed);
    }
    // A navigator has started before anything can watch it.
    chart.start(
        engine,
        new SetStack(
            PageTree.of(PageSet.of("root", StaticPage.of("Root"))),
            PageTree.of(PageSet.of("root", StaticPage.of("Root"))).setNames().get(0),
            false,
            news -> {}),
        coverage.listener());
    assertThat(coverage.untaken()).isEmpty();
  }

  private void compare(Engine engine, int seed) {
    var random = new Random(seed * 7919L);
    RandomTree tree = RandomTree.of(random);
    var model = new ReferenceModel(tree);
    List<String> log = new ArrayList<>();
    Navigator menus = Navigator.start(tree.build(log), engine);
    menus.addListener((set, completed) -> log.add("root " + set + " " + completed));
    coverage.watchAll(menus);
    for (int step = 0; step < 150; step++) {
      MenuCommand command = COMMANDS.get(random.nextInt(COMMANDS.size()));
      menus.tick(Input.of(command));
      if (random.nextInt(10) == 0) {
        menus.send(PageEvent.REFRESH);
      }
      model.press(command);
      PageView view = menus.view(Translator.none());
      assertThat(List.of(
              menus.path(),
              view.index(),
              view.highlight().orElse(-1),
              tree.plain(menus.answers()),
              menus.machines().get(0).state().toString(),
              log))
          .as("seed %s, step %s, %s", seed, step, command)
          .isEqualTo(List.of(
              model.stack.stream().map(frame -> "" + frame.set).toList(),
              model.top().page,
              model.top().highlight,
              model.top().answers,
              model.page().kind() + "_PAGE",
              model.log));
    }
  }
}

package dev.tickstate.debugger;

import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.files.LiveCharts;
import dev.tickstate.fsm.files.Vocabulary;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.fsm.task.Status;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A game whose wolves come from a chart file. */
final class DenGame implements Inspectable {
  static final String WOLF = """
      # The wolf of the den.
      constants: {reach: 50}

      states:
        prowl: {tick: stroll}   # most of its day
        hunt:
          states:
            chase:
            bite: {entry: snap}
        rest:

      rows:
        # Hunger comes first.
        - {from: prowl, when: hungry & distance < reach, to: hunt}
        - {from: prowl, after: 90000, to: rest}  # tuned by hand
        - {from: chase, on: caught, to: bite}
        - {from: hunt, on: fed, to: rest}
        - {from: rest, on: dawn, to: prowl}
      """;

  final Path file;
  final LiveCharts<DenGame> live;
  final Machine<String, String, DenGame> wolf;
  final Crowd<String, String, DenGame> pack;
  boolean recorded;

  private final SeededRandom random = new SeededRandom(1);
  private int howls;

  DenGame(Path folder) {
    file = folder.resolve("wolf.yaml");
    try {
      Files.writeString(file, WOLF);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    live = LiveCharts.load(
        folder,
        Vocabulary.<DenGame>create()
            .action("stroll", game -> {})
            .action("snap", game -> {})
            .action("howl", game -> game.howls++)
            .action("choke", game -> {
              throw new IllegalStateException("a bone");
            })
            .action("feed", Integer.class, (game, bites) -> {})
            .condition("hungry", game -> false)
            .condition("hurt", game -> true)
            .number("distance", game -> 40)
            .task("flee", game -> Status.RUNNING)
            .random(game -> game.random));
    wolf = live.chart("wolf").start(this);
    pack = Crowd.of(live.chart("wolf"));
    pack.spawn(this);
  }

  void tick() {
    live.reloadIfChanged();
    wolf.tick();
    pack.tick();
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return List.of(wolf);
  }

  @Override
  public void inspect(Inspection inspection) {
    inspection.value("howls", howls);
    inspection.value("state", wolf.state());
    inspection.crowd("Pack", pack);
    if (recorded) {
      inspection.markRecorded();
    }
  }
}

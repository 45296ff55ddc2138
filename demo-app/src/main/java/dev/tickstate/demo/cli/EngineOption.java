package dev.tickstate.demo.cli;

import dev.tickstate.fsm.Engine;
import picocli.CommandLine.Option;

/** The option that every command that runs charts takes. */
final class EngineOption {
  @Option(
      names = "--engine",
      paramLabel = "spring|compiled",
      description = "What runs the charts (default: compiled).")
  Engine engine = Engine.COMPILED;
}

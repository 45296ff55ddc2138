/** The reading of YAML that menu files and chart files share. It exports nothing to games. */
// The modules that it exports to are built after it.
@SuppressWarnings("module")
module dev.tickstate.fsm.yaml {
  requires transitive org.jspecify;
  requires com.google.common;
  requires dev.tickstate.fsm;
  requires org.snakeyaml.engine;

  exports dev.tickstate.fsm.yaml to
      dev.tickstate.fsm.files,
      dev.tickstate.multichecker;
}

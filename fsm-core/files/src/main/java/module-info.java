/** Charts written in YAML, checked with their lines, and reloaded while the game runs. */
module dev.tickstate.fsm.files {
  requires transitive dev.tickstate.fsm;
  requires com.google.common;
  requires dev.tickstate.fsm.yaml;
  requires dev.tickstate.keylock;
  requires org.snakeyaml.engine;

  exports dev.tickstate.fsm.files;
}

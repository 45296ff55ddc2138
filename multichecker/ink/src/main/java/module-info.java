/** Plays compiled Ink stories through conditional menus. */
module dev.tickstate.multichecker.ink {
  requires transitive dev.tickstate.multichecker;
  requires org.slf4j;
  requires tools.jackson.core;

  exports dev.tickstate.multichecker.ink;
}

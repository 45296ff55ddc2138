/** Plays compiled Ink stories through conditional menus. */
module dev.tickstate.multichecker.ink {
  requires transitive dev.tickstate.multichecker;
  requires blade.ink;
  requires org.slf4j;

  exports dev.tickstate.multichecker.ink;
}

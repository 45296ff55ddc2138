/** Conditional menus for dialogue, shops, ability trees and settings, from Java, YAML or JSON. */
module dev.tickstate.multichecker {
  requires transitive dev.tickstate.fsm;
  requires transitive dev.tickstate.keylock;
  requires com.google.common;
  requires dev.tickstate.fsm.yaml;
  requires org.slf4j;
  requires spring.expression;
  requires tools.jackson.core;

  exports dev.tickstate.multichecker;
  exports dev.tickstate.multichecker.file;
  exports dev.tickstate.multichecker.ui;
}

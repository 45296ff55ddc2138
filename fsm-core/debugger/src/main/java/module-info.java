/** Shows a game's running charts in a browser, edits chart files, and draws charts as SVG. */
module dev.tickstate.debugger {
  requires transitive dev.tickstate.fsm;
  requires transitive dev.tickstate.fsm.files;
  requires com.google.common;
  requires io.github.javadiffutils;
  requires jdk.httpserver;
  requires org.eclipse.elk.alg.layered;
  requires org.eclipse.elk.core;
  requires org.eclipse.elk.graph;
  requires org.eclipse.emf.common;
  requires org.eclipse.emf.ecore;
  requires org.snakeyaml.engine;
  requires tools.jackson.core;

  exports dev.tickstate.debugger;
}

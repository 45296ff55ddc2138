/** Shows a game's running charts in a browser, and draws charts as SVG. */
module dev.tickstate.debugger {
  requires transitive dev.tickstate.fsm;
  requires com.google.common;
  requires jdk.httpserver;
  requires org.eclipse.elk.alg.layered;
  requires org.eclipse.elk.core;
  requires org.eclipse.elk.graph;
  requires org.eclipse.emf.common;
  requires org.eclipse.emf.ecore;
  requires tools.jackson.core;

  exports dev.tickstate.debugger;
}

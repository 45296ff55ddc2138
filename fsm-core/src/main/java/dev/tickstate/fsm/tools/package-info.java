/**
 * Looks at charts and machines from outside: diagrams, checks for design faults, transition
 * coverage for tests, and an inspector panel to draw inside a game.
 *
 * <pre>{@code
 * String picture = Diagram.of(chart).mermaid();
 * List<Checks.Finding> faults = Checks.run(chart);
 *
 * var coverage = Coverage.of(chart);
 * var machine = chart.start(Engine.COMPILED, null, coverage.listener());
 * machine.send("push");
 * var stillToTest = coverage.untaken();
 * }</pre>
 */
@NullMarked
package dev.tickstate.fsm.tools;

import org.jspecify.annotations.NullMarked;

/**
 * Behaviour trees that states run. A tree is shared by all machines, and where each stands in it is
 * part of that machine, so it is saved, copied and rewound with the rest.
 *
 * <pre>{@code
 * Task<Wolf> hunt = priority(
 *     sequence(action("howl", Wolf::howl), pause(30), task("flee", Wolf::flee))
 *         .when("hurt", Wolf::isHurt),
 *     sequence(task("chase", Wolf::chase), action("bite", Wolf::bite)));
 *
 * chart.state(HUNT).does(hunt);
 * chart.from(HUNT).onSuccess().to(EAT);
 * chart.from(HUNT).onFailure().to(ROAM);
 * }</pre>
 *
 * <p>Start with {@link dev.tickstate.fsm.task.Tasks}.
 *
 * @since 0.3.0
 */
@NullMarked
package dev.tickstate.fsm.task;

import org.jspecify.annotations.NullMarked;

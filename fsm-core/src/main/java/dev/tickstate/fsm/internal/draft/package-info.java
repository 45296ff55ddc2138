/** What the builder or a Spring configuration declared, and the checks that make a model of it. */
@NullMarked
package dev.tickstate.fsm.internal.draft;

import org.jspecify.annotations.NullMarked;

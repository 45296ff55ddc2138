/**
 * Adapts guards, actions and listeners between Spring's interfaces and the model's. Only the parts
 * that a user's own code calls need more of Spring than those interfaces.
 */
@NullMarked
package dev.tickstate.fsm.internal.plain;

import org.jspecify.annotations.NullMarked;

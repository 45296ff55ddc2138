/**
 * What makes ticks faster on the desktop's JVM alone. It is loaded by name, so that Android and the
 * web never see it.
 */
@NullMarked
package dev.tickstate.fsm.internal.hotspot;

import org.jspecify.annotations.NullMarked;

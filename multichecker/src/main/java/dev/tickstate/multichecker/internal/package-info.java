/** What the menus and the file reader share. It is not exported. */
@NullMarked
package dev.tickstate.multichecker.internal;

import org.jspecify.annotations.NullMarked;

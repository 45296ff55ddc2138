/** Lamplighter: a platformer whose hero is a chart and whose enemies are a crowd. */
@NullMarked
package example.libgdx;

import org.jspecify.annotations.NullMarked;

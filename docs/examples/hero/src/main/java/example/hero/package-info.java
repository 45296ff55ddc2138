/** A platformer hero whose whole behaviour is one chart. */
@NullMarked
package example.hero;

import org.jspecify.annotations.NullMarked;

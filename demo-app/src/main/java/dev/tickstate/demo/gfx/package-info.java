/**
 * Drawing in software: the same pixels come out with a window and without one. Everything is drawn
 * on a {@code Canvas}, and a {@code Sprite} is a canvas that can be seen through. {@code Shapes}
 * lays a {@code Paint} with hard edges, for pixel art; an {@code Easel} fills shapes with soft
 * ones.
 */
@NullMarked
package dev.tickstate.demo.gfx;

import org.jspecify.annotations.NullMarked;

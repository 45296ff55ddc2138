package dev.tickstate.demo.gfx;

import java.util.List;

/** Frames that loop at a speed of their own. */
public record Animation(List<Sprite> frames, int ticksPerFrame) {
  public Sprite at(double ticks) {
    return frame((int) (ticks / ticksPerFrame));
  }

  /** Returns a frame by any number, counting round. */
  public Sprite frame(int number) {
    return frames.get(Math.floorMod(number, frames.size()));
  }
}

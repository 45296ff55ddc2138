package dev.tickstate.demo.gfx;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Animations by name. In their files, a block's heading is {@code NAME [TICKS_PER_FRAME]}. */
public final class Atlas {
  private final ImmutableMap<String, Animation> animations;

  private Atlas(ImmutableMap<String, Animation> animations) {
    this.animations = animations;
  }

  /** Reads sprite files, given as their texts by file name. */
  public static Atlas parse(Map<String, String> files) {
    ImmutableMap.Builder<String, Animation> all = ImmutableMap.builder();
    files.forEach((file, text) -> {
      for (Strip strip : Strip.parse(file, text)) {
        List<String> words = Splitter.on(' ').omitEmptyStrings().splitToList(strip.heading());
        Integer ticks = Ints.tryParse(words.size() > 1 ? words.get(1) : "1");
        checkArgument(
            ticks != null && ticks > 0,
            "%s: the speed of %s must be a positive number of ticks",
            file,
            words.get(0));
        all.put(words.get(0), new Animation(strip.frames(), ticks));
      }
    });
    return new Atlas(all.buildOrThrow());
  }

  public Set<String> names() {
    return animations.keySet();
  }

  /** Returns the first of these animations that exists. */
  public Animation get(String... names) {
    for (String name : names) {
      Animation found = animations.get(name);
      if (found != null) {
        return found;
      }
    }
    throw new IllegalArgumentException("No sprite is named " + String.join(" or ", names));
  }

  /** Returns an animation's first frame. */
  public Sprite still(String name) {
    return get(name).frame(0);
  }
}

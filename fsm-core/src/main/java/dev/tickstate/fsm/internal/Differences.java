package dev.tickstate.fsm.internal;

import com.google.common.base.Ascii;
import com.google.common.collect.Sets;
import dev.tickstate.fsm.save.SaveData;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Collects lines such as {@code wolves[17].health: 4 and 5} from trees of maps and lists. */
public final class Differences {
  private static final int MAX_LINES = 1000;
  private static final int MAX_VALUE_LENGTH = 120;

  private final List<String> lines = new ArrayList<>();

  public List<String> lines() {
    return Collections.unmodifiableList(lines);
  }

  public boolean isFull() {
    return lines.size() > MAX_LINES;
  }

  public void add(String line) {
    if (!isFull()) {
      lines.add(lines.size() == MAX_LINES ? "and more" : line);
    }
  }

  public void add(String path, @Nullable Object one, @Nullable Object other) {
    add(path + ": " + inWords(one) + " and " + inWords(other));
  }

  private static String inWords(@Nullable Object value) {
    return value == null ? "nothing" : Ascii.truncate(value.toString(), MAX_VALUE_LENGTH, "...");
  }

  public void compare(String path, @Nullable Object one, @Nullable Object other) {
    if (isFull() || Objects.equals(one, other) || (isNotANumber(one) && isNotANumber(other))) {
      return;
    }
    if (one instanceof Map<?, ?> ours && other instanceof Map<?, ?> theirs) {
      for (Object key : Sets.union(ours.keySet(), theirs.keySet())) {
        String dot = path.isEmpty() || key.toString().startsWith("[") ? "" : ".";
        if (!key.equals(SaveData.CHART_KEY)) {
          compare(path + dot + key, ours.get(key), theirs.get(key));
        }
      }
    } else if (one instanceof List<?> ours && other instanceof List<?> theirs) {
      for (int i = 0; i < Math.max(ours.size(), theirs.size()); i++) {
        compare(
            path + "[" + i + "]",
            i < ours.size() ? ours.get(i) : null,
            i < theirs.size() ? theirs.get(i) : null);
      }
    } else {
      add(path, one, other);
    }
  }

  /** A save keeps the bits of a NaN after this prefix, but a checksum does not count them. */
  private static boolean isNotANumber(@Nullable Object value) {
    return value instanceof String text && (text.equals("NaN") || text.startsWith("NaN:"));
  }
}

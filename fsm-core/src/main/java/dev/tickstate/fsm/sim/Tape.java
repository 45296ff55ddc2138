package dev.tickstate.fsm.sim;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.primitives.UnsignedLongs;
import dev.tickstate.fsm.save.SaveData;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * A recording's contents. Each distinct input is stored once, and the steps refer to it.
 *
 * @param origin a seed with settings, or a snapshot and perhaps the reason for beginning there
 * @param checks the low 16 bits of the checksum at the start and after every {@code interval} steps
 * @param pieces what {@link FieldChecks} wrote; empty if the game names no pieces
 * @param end the checksum after the last step; absent if that step threw
 */
@SuppressWarnings("ArrayRecordComponent")
record Tape(
    String game,
    int rules,
    SaveData origin,
    List<SaveData> inputs,
    int[] steps,
    int interval,
    String checks,
    SaveData pieces,
    OptionalLong end) {
  static final int MAX_STEPS = 500_000;
  private static final int CHECK_DIGITS = 4;

  static String check(long checksum) {
    return toHex(checksum).substring(12);
  }

  private static String toHex(long checksum) {
    return Strings.padStart(Long.toHexString(checksum), 16, '0');
  }

  /** Returns whether the game after that many steps is as recorded, or nothing was recorded. */
  boolean agrees(int step, Simulation<?, ?, ?> simulation) {
    if (step == steps.length && end.isPresent()) {
      return simulation.checksum() == end.getAsLong();
    }
    int offset = step / interval * CHECK_DIGITS;
    return step % interval != 0
        || offset >= checks.length()
        || checks.startsWith(check(simulation.checksum()), offset);
  }

  SaveData write() {
    IntStream.Builder runs = IntStream.builder();
    int from = 0;
    for (int to = 1; to <= steps.length; to++) {
      if (to == steps.length || steps[to] != steps[from]) {
        runs.add(steps[from]).add(to - from);
        from = to;
      }
    }
    SaveData.Builder data = SaveData.builder()
        .put("game", game)
        .put("origin", origin)
        .putDataList("inputs", inputs)
        .putInts("runs", runs.build().toArray())
        .put("checkEvery", interval)
        .put("checks", checks);
    if (rules != 1) {
      data.put("rules", rules);
    }
    if (!pieces.keys().isEmpty()) {
      data.put("pieces", pieces);
    }
    end.ifPresent(checksum -> data.put("end", toHex(checksum)));
    return data.build();
  }

  static Tape read(SaveData data) {
    SaveData origin = data.getData("origin");
    List<SaveData> inputs = data.getDataList("inputs");
    int[] steps = readSteps(data, inputs.size());
    int interval = data.getInt("checkEvery", 1, MAX_STEPS);
    OptionalLong end = data.has("end")
        ? OptionalLong.of(UnsignedLongs.parseUnsignedLong(hex(data, "end", 16), 16))
        : OptionalLong.empty();
    int checked = checkedSteps(steps, end);
    String checks = hex(data, "checks", (checked / interval + 1) * CHECK_DIGITS);
    int rules = data.has("rules") ? data.getInt("rules") : 1;
    SaveData pieces = data.has("pieces") ? data.getData("pieces") : SaveData.empty();
    return new Tape(
        data.getString("game"), rules, origin, inputs, steps, interval, checks, pieces, end);
  }

  /** A step that threw has no check. */
  static int checkedSteps(int[] steps, OptionalLong end) {
    return end.isPresent() ? steps.length : Math.max(0, steps.length - 1);
  }

  private static int[] readSteps(SaveData data, int inputCount) {
    int[] runs = data.getInts("runs", 0, MAX_STEPS);
    if (runs.length % 2 != 0) {
      throw data.invalid("runs", "expected pairs of an input's index and a count");
    }
    IntStream.Builder steps = IntStream.builder();
    int total = 0;
    for (int i = 0; i < runs.length; i += 2) {
      total += runs[i + 1];
      if (runs[i] >= inputCount) {
        throw data.invalid("runs[" + i + "]", "there is no input " + runs[i]);
      }
      if (total > MAX_STEPS) {
        throw data.invalid("runs", "more than the limit of " + MAX_STEPS + " steps");
      }
      for (int n = 0; n < runs[i + 1]; n++) {
        steps.add(runs[i]);
      }
    }
    return steps.build().toArray();
  }

  private static String hex(SaveData data, String key, int digits) {
    String text = data.getString(key);
    if (text.length() != digits
        || !CharMatcher.anyOf("0123456789abcdefABCDEF").matchesAllOf(text)) {
      throw data.invalid(key, "expected " + digits + " hexadecimal digits");
    }
    return Ascii.toLowerCase(text);
  }
}

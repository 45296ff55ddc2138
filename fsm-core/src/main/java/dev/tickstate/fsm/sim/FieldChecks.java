package dev.tickstate.fsm.sim;

import dev.tickstate.fsm.internal.store.StateHash;
import dev.tickstate.fsm.save.SaveData;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ObjLongConsumer;

/**
 * For each named piece of a game, 16 bits of its hash in each window of steps. A window starts as
 * one step. Checks add up, so when there are too many, windows are joined in pairs.
 */
final class FieldChecks implements ObjLongConsumer<String> {
  private static final int MAX_CHECKS = 1 << 17;
  private static final int MAX_NAMES = 1024;

  private final Map<String, char[]> byName = new LinkedHashMap<>();
  private int window;
  private int step;

  FieldChecks(int window) {
    this.window = window;
  }

  int window() {
    return window;
  }

  boolean isEmpty() {
    return byName.isEmpty();
  }

  /** Takes the game's checksum after that many steps, and notes its pieces. */
  long check(int afterStep, Simulation<?, ?, ?> simulation) {
    step = afterStep;
    return simulation.checksum(this);
  }

  @Override
  public void accept(String name, long hash) {
    int at = step / window;
    char[] checks = byName.get(name);
    if (checks == null && byName.size() == MAX_NAMES) {
      return;
    } else if (checks == null || at >= checks.length) {
      checks = checks == null ? new char[at + 16] : Arrays.copyOf(checks, 2 * at);
      byName.put(name, checks);
    }
    checks[at] += (char) StateHash.mix(hash + step);
  }

  /** Joins windows until the checks are within their limit. */
  void compact() {
    while ((long) byName.size() * (step / window + 1) > MAX_CHECKS) {
      window *= 2;
      byName.replaceAll((name, checks) -> {
        char[] joined = new char[checks.length / 2 + 1];
        for (int i = 0; i < checks.length; i++) {
          joined[i / 2] += checks[i];
        }
        return joined;
      });
    }
  }

  /** Returns the names whose checks differ from another's in the window of a step. */
  List<String> differingFrom(FieldChecks other, int atStep) {
    Set<String> names = new LinkedHashSet<>(byName.keySet());
    if (byName.size() < MAX_NAMES) {
      names.addAll(other.byName.keySet());
    }
    List<String> differing = new ArrayList<>(names);
    differing.removeIf(name -> checkOf(name, atStep) == other.checkOf(name, atStep));
    return differing;
  }

  private char checkOf(String name, int atStep) {
    char[] checks = byName.get(name);
    return checks == null || atStep / window >= checks.length ? 0 : checks[atStep / window];
  }

  SaveData write() {
    SaveData.Builder all = SaveData.builder();
    byName.forEach((name, checks) -> {
      int count = Math.min(checks.length, step / window + 1);
      ByteBuffer bytes = ByteBuffer.allocate(2 * count);
      bytes.asCharBuffer().put(checks, 0, count);
      all.put(name, Base64.getEncoder().encodeToString(bytes.array()));
    });
    return SaveData.builder().put("window", window).put("checks", all.build()).build();
  }

  static FieldChecks read(SaveData data) {
    FieldChecks read = new FieldChecks(data.getInt("window", 1, 2 * Tape.MAX_STEPS));
    SaveData all = data.getData("checks");
    for (String name : all.keys()) {
      try {
        byte[] bytes = Base64.getDecoder().decode(all.getString(name));
        char[] checks = new char[bytes.length / 2];
        ByteBuffer.wrap(bytes).asCharBuffer().get(checks);
        read.byName.put(name, checks);
      } catch (IllegalArgumentException notBase64) {
        throw all.invalid(name, "expected checks in Base64");
      }
    }
    return read;
  }
}

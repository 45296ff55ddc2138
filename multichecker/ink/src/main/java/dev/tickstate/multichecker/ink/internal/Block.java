package dev.tickstate.multichecker.ink.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A run of instructions with a path: a knot, a stitch, a gather, a branch or a choice's reply. */
final class Block {
  // The flags of a block, as compiled.
  static final int COUNTS_VISITS = 1;
  static final int COUNTS_TURNS = 2;
  static final int COUNTS_ONLY_FROM_START = 4;

  final Op entry;
  final String name;
  final String path;
  final int flags;
  final List<Op> ops = new ArrayList<>();
  final Map<String, Block> named = new LinkedHashMap<>();

  /** Whether it, or a block inside it, has a choice or starts a thread. */
  boolean mayOffer;

  /** The choice whose reply this is, if it is one. */
  @Nullable
  Op choice;

  /** Where the tags begin that lock that choice from outside its brackets. */
  final List<Op> lockTags = new ArrayList<>();

  Block(@Nullable Block parent, int index, String name, int flags) {
    this.entry = new Op(Op.Kind.ENTER, parent, index);
    this.name = name;
    this.path =
        parent == null ? "" : parent.pathOf(name.isEmpty() ? Integer.toString(index) : name);
    this.flags = flags;
  }

  @Nullable
  Block parent() {
    return entry.owner;
  }

  boolean has(int flag) {
    return (flags & flag) != 0;
  }

  String pathOf(String child) {
    return path.isEmpty() ? child : path + "." + child;
  }

  /** Returns where a jump to it lands. */
  Op first() {
    return ops.isEmpty() ? entry : ops.get(0);
  }

  /** A knot begins by storing each of its arguments. */
  int parameters() {
    int count = 0;
    while (count < ops.size() && ops.get(count).kind == Op.Kind.DECLARE_TEMP) {
      count++;
    }
    return count;
  }

  boolean contains(@Nullable Op op) {
    for (Op at = op; at != null; at = at.owner == null ? null : at.owner.entry) {
      if (at.equals(entry)) {
        return true;
      }
    }
    return false;
  }

  /** Follows names, indexes and {@code ^} for the parent. A block is found as its entry. */
  @Nullable
  Op find(String relativePath) {
    Op at = entry;
    for (String part : relativePath.split("\\.", -1)) {
      at = at != null && at.kind == Op.Kind.ENTER ? at.block().child(part) : null;
    }
    return at;
  }

  private @Nullable Op child(String part) {
    if (isIndex(part)) {
      int index = Integer.parseInt(part);
      return index < ops.size() ? ops.get(index) : null;
    }
    Block found = part.equals("^") ? parent() : named.get(part);
    return found == null ? null : found.entry;
  }

  static boolean endsInIndex(String path) {
    return isIndex(path.substring(path.lastIndexOf('.') + 1));
  }

  private static boolean isIndex(String part) {
    return !part.isEmpty()
        && part.length() < 10
        && part.chars().allMatch(c -> c >= '0' && c <= '9');
  }
}

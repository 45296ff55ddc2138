package dev.tickstate.multichecker.ink.internal;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the stretches of a story that decide which choices show: each choice's label and condition,
 * a lock written after its brackets, and each conditional that has a choice or a thread in it.
 */
final class OfferSpans {
  private OfferSpans() {}

  static void mark(Block block) {
    for (Op op : block.ops) {
      if (op.kind == Op.Kind.CHOICE) {
        startOf(op).offerEnd = op;
      } else if (op.kind == Op.Kind.NOTHING) {
        markConditional(block.ops, op);
      }
    }
    if (block.choice != null) {
      markLockTags(block);
    }
  }

  /** Looks on the rest of the choice's own line, and on lines of tags right below it. */
  private static void markLockTags(Block reply) {
    boolean ownLine = true;
    Op begin = null;
    for (Op op : reply.ops) {
      if (op.kind == Op.Kind.WHOLE_TAG) {
        if (isLockTag(op.name)) {
          reply.lockTags.add(op);
        }
      } else if (op.kind == Op.Kind.BEGIN_TAG) {
        begin = op;
      } else if (op.kind == Op.Kind.END_TAG && begin != null) {
        if (isLockTag(reply.ops.get(begin.index + 1).literal())) {
          begin.offerEnd = op;
          reply.lockTags.add(begin);
        }
        begin = null;
      } else if (op.literal().equals("\n")) {
        ownLine = false;
      } else if (!ownLine && begin == null) {
        return;
      }
    }
  }

  private static boolean isLockTag(String tag) {
    return tag.matches("(?is)\\s*(lock|reason)\\s*:.*");
  }

  /** Returns the first instruction of a choice's label and condition. */
  static Op startOf(Op choice) {
    return choice.has(Op.HAS_CONDITION | Op.HAS_SPOKEN_LABEL | Op.HAS_BRACKETED_LABEL)
        ? withExpression(choice)
        : choice;
  }

  /** A conditional is compiled as an optional subject, its branches, and the place they rejoin. */
  private static void markConditional(List<Op> ops, Op rejoin) {
    int first = rejoin.index;
    if (first > 0 && ops.get(first - 1).kind == Op.Kind.DROP) {
      first--;
    }
    boolean offers = false;
    while (first > 0 && isBranch(ops.get(first - 1))) {
      offers |= ops.get(--first).block().mayOffer;
    }
    if (offers) {
      Op branch = ops.get(first);
      boolean hasSubject = branch.block().first().kind != Op.Kind.BEGIN_EXPRESSION;
      (hasSubject ? withExpression(branch) : branch).offerEnd = rejoin;
    }
  }

  private static boolean isBranch(Op op) {
    return op.kind == Op.Kind.ENTER && op.block().named.containsKey("b");
  }

  /** Returns the start of the expression that ends just before an instruction, or else that one. */
  private static Op withExpression(Op op) {
    int depth = 0;
    for (int at = op.index - 1; at >= 0; at--) {
      Op earlier = op.owner().ops.get(at);
      if (earlier.kind == Op.Kind.END_EXPRESSION) {
        depth++;
      } else if (depth == 0) {
        break;
      } else if (earlier.kind == Op.Kind.BEGIN_EXPRESSION && --depth == 0) {
        return earlier;
      }
    }
    return op;
  }

  /** Returns the block with the words that a choice both shows and repeats, if it has any. */
  static @Nullable Block spokenLabel(Op choice) {
    return choice.kind == Op.Kind.CHOICE && choice.has(Op.HAS_SPOKEN_LABEL)
        ? choice.owner().named.get("s")
        : null;
  }

  static boolean contains(Op start, Op op) {
    Op end = requireNonNullElse(start.offerEnd, start);
    Op at = op;
    while (at.owner != null && !at.owner.equals(start.owner)) {
      at = at.owner.entry;
    }
    Block spoken = spokenLabel(end);
    return (at.index >= start.index && at.index <= end.index)
        || (spoken != null && at.equals(spoken.entry));
  }
}

package dev.tickstate.multichecker.ink.internal;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lets a save survive changes to its story. Compiled Ink numbers its places by position, so an edit
 * can give a saved path to something else. Each saved place therefore carries a landmark: a hash of
 * the kinds of instruction before it in its knot or stitch, and of the labels of the choices among
 * them. Saves hold these hashes, so the way they are made is part of the format.
 */
final class Edits {
  private Edits() {}

  /** The block's parent must have had its turn. */
  static void setLandmarks(Block block) {
    if (block.entry.index < 0) {
      Block parent = block.parent();
      block.entry.landmark = mix(parent == null ? 0 : parent.entry.landmark, labelOf(block));
    }
    int hash = block.entry.landmark;
    for (Op op : block.ops) {
      hash = mix(hash, op.kind == Op.Kind.CHOICE ? label(op) : op.kind.name().hashCode());
      op.landmark = hash;
    }
  }

  /** Returns a hash of the label and condition of the choice that leads to a block, or 0. */
  static int labelOf(Block reply) {
    return reply.choice == null ? 0 : label(reply.choice);
  }

  private static int label(Op choice) {
    Block spoken = OfferSpans.spokenLabel(choice);
    return words(words(1, labelOps(choice)), spoken == null ? List.of() : spoken.ops);
  }

  private static List<Op> labelOps(Op choice) {
    return choice.owner().ops.subList(OfferSpans.startOf(choice).index, choice.index);
  }

  private static int words(int start, List<Op> ops) {
    int hash = start;
    for (Op op : ops) {
      hash = mix(hash, (op.kind == Op.Kind.GET ? op.name : op.literal()).hashCode());
      if (op.kind == Op.Kind.ENTER) {
        for (Block inner : op.block().named.values()) {
          hash = words(hash, inner.ops);
        }
      }
    }
    return hash;
  }

  private static int mix(int hash, int more) {
    return Integer.rotateLeft(hash * 0x9E3779B1, 13) ^ more;
  }

  /** For a save with no landmarks: whether a choice's first fixed words begin a saved label. */
  static boolean couldShow(Op choice, String label) {
    if (!choice.has(Op.HAS_SPOKEN_LABEL | Op.HAS_BRACKETED_LABEL)) {
      return label.isEmpty();
    }
    Block spoken = OfferSpans.spokenLabel(choice);
    // A label in brackets follows the two instructions that open its expression and its string.
    Stream<Op> ops = spoken == null ? labelOps(choice).stream().skip(2) : spoken.ops.stream();
    return ops.limit(1)
        .allMatch(first -> label.strip().startsWith(first.literal().strip()));
  }

  /** Returns the replies to the choices of a knot or stitch, without those of its stitches. */
  static Stream<Block> replies(Block section) {
    return inRow(section).flatMap(Edits::withInner).filter(block -> block.choice != null);
  }

  private static Stream<Block> withInner(Block block) {
    Stream<Block> apart = block.named.values().stream().filter(inner -> inner.entry.index < 0);
    return Stream.concat(
        Stream.of(block), Stream.concat(inRow(block), apart).flatMap(Edits::withInner));
  }

  private static Stream<Block> inRow(Block block) {
    return block.ops.stream().filter(op -> op.kind == Op.Kind.ENTER).map(Op::block);
  }

  /** Returns the stitch or knot that a path leads into, or the root; null if that knot is gone. */
  static @Nullable Block section(Block root, String path) {
    String[] parts = path.split("\\.", 3);
    if (Block.endsInIndex(parts[0])) {
      return root;
    }
    Block knot = root.named.get(parts[0]);
    Block stitch = knot == null || parts.length < 2 ? null : knot.named.get(parts[1]);
    return stitch != null && stitch.entry.index < 0 ? stitch : knot;
  }

  /** Names the knot or stitch of an instruction, for a writer. */
  static String describe(Op op) {
    Block root = op.kind == Op.Kind.ENTER ? op.block() : op.owner();
    while (root.entry.owner != null) {
      root = root.entry.owner;
    }
    Block section = section(root, op.path());
    return section == null || section.equals(root) ? "the opening" : "'" + section.path + "'";
  }
}

package dev.tickstate.multichecker.ink.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns the compiler's nested arrays into linked instructions. */
final class ProgramReader {
  private static final Map<String, Op.Kind> WORDS = Arrays.stream(Op.Kind.values())
      .filter(kind -> !kind.word.isEmpty())
      .collect(Collectors.toMap(kind -> kind.word, kind -> kind));

  /** The instructions that are written as an object, by the key of what they name. */
  private static final Map<String, Op.Kind> KEYS = Map.of(
      "->",
      Op.Kind.JUMP,
      "f()",
      Op.Kind.CALL,
      "->t->",
      Op.Kind.TUNNEL,
      "x()",
      Op.Kind.EXTERNAL,
      "*",
      Op.Kind.CHOICE,
      "VAR?",
      Op.Kind.GET,
      "CNT?",
      Op.Kind.VISITS_OF,
      "VAR=",
      Op.Kind.DECLARE_GLOBAL,
      "temp=",
      Op.Kind.DECLARE_TEMP,
      "#",
      Op.Kind.WHOLE_TAG);

  private final Lists lists;

  /** Every block, each after its parent. */
  private final List<Block> blocks = new ArrayList<>();

  private ProgramReader(Lists lists) {
    this.lists = lists;
  }

  static Block read(List<?> json, Lists lists) {
    ProgramReader reader = new ProgramReader(lists);
    Block root = reader.block(json, null, -1, "");
    reader.blocks.forEach(block -> link(block, root));
    reader.blocks.forEach(OfferSpans::mark);
    reader.blocks.forEach(Edits::setLandmarks);
    return root;
  }

  private Block block(List<?> json, @Nullable Block parent, int index, String givenName) {
    Map<String, Object> attributes = Json.object(json.isEmpty() ? null : json.get(json.size() - 1));
    String name = givenName.isEmpty() ? Json.string(attributes.getOrDefault("#n", "")) : givenName;
    Block block = new Block(parent, index, name, number(attributes, "#f"));
    block.entry.block = block;
    blocks.add(block);
    for (Object item : json.subList(0, json.size() - 1)) {
      int at = block.ops.size();
      Op op =
          item instanceof List<?> inner ? block(inner, block, at, "").entry : op(item, block, at);
      block.ops.add(op);
      block.mayOffer |= op.kind == Op.Kind.CHOICE || op.kind == Op.Kind.THREAD;
    }
    attributes.forEach((key, inner) -> {
      if (!key.startsWith("#")) {
        block(Json.array(inner), block, -1, key);
      }
    });
    if (parent != null) {
      parent.mayOffer |= block.mayOffer;
      if (!name.isEmpty()) {
        parent.named.put(name, block);
      }
    }
    return block;
  }

  private Op op(Object json, Block owner, int index) {
    Value value = value(json);
    if (value != null) {
      Op op = new Op(Op.Kind.PUSH, owner, index);
      op.value = value;
      return op;
    } else if (json instanceof String word) {
      boolean operator = Operators.UNARY.contains(word) || Operators.BINARY.contains(word);
      Op.Kind kind = operator ? Op.Kind.OPERATOR : WORDS.get(word);
      if (kind != null) {
        Op op = new Op(kind, owner, index);
        op.name = word;
        return op;
      }
    } else if (json instanceof Map) {
      Map<String, Object> fields = Json.object(json);
      for (Map.Entry<String, Object> field : fields.entrySet()) {
        Op.Kind kind = KEYS.get(field.getKey());
        if (kind != null) {
          Op op = new Op(fields.containsKey("re") ? Op.Kind.ASSIGN : kind, owner, index);
          op.name = Json.string(field.getValue());
          op.flags = number(fields, "flg")
              | number(fields, "exArgs")
              | (fields.containsKey("c") ? Op.CONDITIONAL : 0)
              | (fields.containsKey("var") ? Op.BY_VARIABLE : 0);
          return op;
        }
      }
    }
    throw new StoryException(
        "'" + json + "' at " + owner.pathOf(Integer.toString(index)) + " is no instruction");
  }

  private @Nullable Value value(Object json) {
    if (json instanceof Map && Json.object(json).containsKey("list")) {
      return lists.listOf(
          Json.object(Json.object(json).get("list")).keySet(), origins(Json.object(json)));
    }
    return plainValue(json);
  }

  static List<String> origins(Map<String, Object> list) {
    return Json.array(list.getOrDefault("origins", List.of())).stream()
        .map(Json::string)
        .toList();
  }

  /** Returns the value, if the JSON is one other than a list. */
  static @Nullable Value plainValue(Object json) {
    if (json instanceof Value number) {
      return number;
    } else if (json instanceof Boolean on) {
      return new Value.Bool(on);
    } else if (json instanceof String text && text.startsWith("^")) {
      return new Value.Text(text.substring(1));
    } else if (json instanceof Map<?, ?> fields && fields.containsKey("^->")) {
      return new Value.Target(Json.string(fields.get("^->")));
    } else if (json instanceof Map<?, ?> fields && fields.containsKey("^var")) {
      return new Value.Ref(
          Json.string(fields.get("^var")),
          fields.containsKey("ci") ? Json.integer(fields.get("ci")) : -1);
    } else if (json.equals("\n")) {
      return new Value.Text("\n");
    }
    return json.equals("void") ? Value.Nothing.INSTANCE : null;
  }

  private static int number(Map<String, Object> fields, String key) {
    return fields.containsKey(key) ? Json.integer(fields.get(key)) : 0;
  }

  /** A block's last instruction leads to whatever follows the block, if it stands in a row. */
  private static void link(Block block, Block root) {
    for (Op op : block.ops) {
      op.next = op.index + 1 < block.ops.size() ? block.ops.get(op.index + 1) : block.entry.next;
      switch (op.kind) {
        case JUMP, CALL, TUNNEL, CHOICE, VISITS_OF -> resolve(op, root);
        default -> {}
      }
    }
  }

  private static void resolve(Op op, Block root) {
    // A relative path starts at the instruction, so its first "^" is the owner.
    Op found = op.name.equals(".^")
        ? op.owner().entry
        : op.name.startsWith(".^.") ? op.owner().find(op.name.substring(3)) : root.find(op.name);
    op.target = found;
    if (found != null && found.kind == Op.Kind.ENTER) {
      op.block = found.block;
      op.target = Block.endsInIndex(op.name) ? found : found.block().first();
      if (op.kind == Op.Kind.CHOICE) {
        found.block().choice = op;
      }
    }
  }
}

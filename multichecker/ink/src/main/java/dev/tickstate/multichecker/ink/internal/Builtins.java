package dev.tickstate.multichecker.ink.internal;

import java.util.List;
import java.util.stream.Stream;

/** The built-in functions that read the story's state: counts, dice and lists. */
final class Builtins {
  private static final double MAX_RANGE = 0x1p53 - 1;

  private final Block root;
  private final Lists lists;
  private final State state;

  Builtins(Block root, Lists lists, State state) {
    this.root = root;
    this.lists = lists;
    this.state = state;
  }

  /** Takes the instruction's arguments from the operands, and returns its result. */
  Value evaluate(Op op) {
    return switch (op.kind) {
      case OPERATOR -> {
        Value last = state.pop();
        yield Operators.UNARY.contains(op.name)
            ? Operators.apply(op.name, last, lists)
            : Operators.apply(op.name, state.pop(), last, lists);
      }
      case VISITS_OF -> Value.Num.of(visitsOf(op.block()));
      case READ_COUNT -> Value.Num.of(visitsOf(place("READ_COUNT")));
      case OWN_VISITS -> Value.Num.of(visitsOf(op.owner()) - 1);
      case TURNS -> Value.Num.of(state.turn + 1);
      case TURNS_SINCE -> Value.Num.of(turnsSince(place("TURNS_SINCE")));
      case CHOICE_COUNT -> choiceCount();
      case SEED_RANDOM -> {
        state.dice = Dice.seeded((long) integer("SEED_RANDOM"));
        yield Value.Nothing.INSTANCE;
      }
      case RANDOM -> random();
      case SHUFFLE -> shuffle(op.owner());
      case LIST_ITEM -> {
        double value = integer("a LIST");
        yield lists.withValue(state.pop().toString(), value);
      }
      case LIST_RANGE -> range();
      case LIST_RANDOM -> {
        List<InkList.Item> items = list("LIST_RANDOM").items();
        yield items.isEmpty()
            ? InkList.EMPTY
            : InkList.of(Stream.of(items.get((int) roll(items.size()))));
      }
      default -> throw new AssertionError(op.kind);
    };
  }

  private int visitsOf(Block block) {
    requireCounting(block, Block.COUNTS_VISITS);
    return state.visitsOf(block);
  }

  private int turnsSince(Block block) {
    requireCounting(block, Block.COUNTS_TURNS);
    Integer last = state.lastTurns.get(block.path);
    return last == null ? -1 : state.turn - last;
  }

  private static void requireCounting(Block block, int flag) {
    if (!block.has(flag)) {
      throw new StoryException(
          "visits to '" + block.path + "' are not counted; compile with -c to count them all");
    }
  }

  private Value choiceCount() {
    Offer offer = state.recording();
    if (offer != null) {
      offer.countsChoices = true;
    }
    return Value.Num.of(state.choices().size());
  }

  private Value random() {
    double max = integer("RANDOM");
    double min = integer("RANDOM");
    double range = max - min + 1;
    if (range < 1 || range > MAX_RANGE) {
      throw new StoryException(
          "RANDOM cannot pick from " + Value.Num.of(min) + " to " + Value.Num.of(max));
    }
    return Value.Num.of(min + (double) roll((long) range));
  }

  private long roll(long sides) {
    state.dice = state.dice.rolled();
    return Math.floorMod(state.dice.last(), sides);
  }

  private Value shuffle(Block sequence) {
    int alternatives = (int) integer("a shuffle");
    int visit = (int) integer("a shuffle");
    if (alternatives < 1 || alternatives > Budget.MAX_WAITING || visit < 0) {
      throw new StoryException("a shuffle cannot have " + alternatives + " parts");
    }
    return Value.Num.of(state.dice.dealt(sequence.path, visit, alternatives));
  }

  private Value range() {
    Value high = state.pop();
    Value low = state.pop();
    return list("LIST_RANGE")
        .between(
            low instanceof InkList list && list.isTrue() ? list.min() : bound(low, 0),
            high instanceof InkList list && list.isTrue() ? list.max() : bound(high, MAX_RANGE));
  }

  private static double bound(Value value, double otherwise) {
    return value instanceof Value.Num number && number.value() % 1 == 0
        ? number.value()
        : otherwise;
  }

  private double integer(String function) {
    Value value = state.pop();
    if (value instanceof Value.Num number && number.integer()) {
      return number.value();
    }
    throw wrong(function, "an integer", value);
  }

  private InkList list(String function) {
    Value value = state.pop();
    if (value instanceof InkList list) {
      return list;
    }
    throw wrong(function, "a list", value);
  }

  private Block place(String function) {
    Value value = state.pop();
    Op found = value instanceof Value.Target target ? root.find(target.path()) : null;
    if (found == null || found.kind != Op.Kind.ENTER) {
      throw wrong(function, "a place such as '-> knot'", value);
    }
    return found.block();
  }

  private static StoryException wrong(String function, String wanted, Value given) {
    return new StoryException(function + " takes " + wanted + ", not " + Operators.describe(given));
  }
}

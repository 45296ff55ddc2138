package dev.tickstate.multichecker.ink.internal;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** One instruction. Its fields are set while the story is read, and never change afterwards. */
final class Op {
  /** What an instruction does, with its word in the compiled story if it has just one. */
  enum Kind {
    ENTER,
    PUSH,
    OPERATOR,
    GET,
    DECLARE_GLOBAL,
    DECLARE_TEMP,
    ASSIGN,
    VISITS_OF,
    WHOLE_TAG,
    JUMP,
    CALL,
    TUNNEL,
    EXTERNAL,
    CHOICE,
    BEGIN_EXPRESSION("ev"),
    END_EXPRESSION("/ev"),
    BEGIN_STRING("str"),
    END_STRING("/str"),
    BEGIN_TAG("#"),
    END_TAG("/#"),
    GLUE("<>"),
    PRINT("out"),
    DROP("pop"),
    DUPLICATE("du"),
    NOTHING("nop"),
    RETURN("~ret"),
    LEAVE_TUNNEL("->->"),
    THREAD("thread"),
    DONE("done"),
    END("end"),
    CHOICE_COUNT("choiceCnt"),
    TURNS("turn"),
    TURNS_SINCE("turns"),
    READ_COUNT("readc"),
    OWN_VISITS("visit"),
    RANDOM("rnd"),
    SEED_RANDOM("srnd"),
    SHUFFLE("seq"),
    LIST_ITEM("listInt"),
    LIST_RANGE("range"),
    LIST_RANDOM("lrnd");

    final String word;

    Kind() {
      this("");
    }

    Kind(String word) {
      this.word = word;
    }
  }

  // The flags of a choice, as compiled.
  static final int HAS_CONDITION = 1;
  static final int HAS_SPOKEN_LABEL = 2;
  static final int HAS_BRACKETED_LABEL = 4;
  static final int FALLBACK = 8;
  static final int ONCE = 16;

  // The flags of a jump or call.
  static final int CONDITIONAL = 1;
  static final int BY_VARIABLE = 2;

  final Kind kind;
  final @Nullable Block owner;

  /** Its place among its owner's instructions, or -1 if it enters a block that only jumps reach. */
  final int index;

  /** The variable, operator, function or path that it names, or the text of a whole tag. */
  String name = "";

  /** Its flags, or how many arguments an external function takes. */
  int flags;

  Value value = Value.Nothing.INSTANCE;

  /** The block that it enters, counts or offers. */
  @Nullable
  Block block;

  @Nullable
  Op next;

  @Nullable
  Op target;

  /** The last instruction of the stretch that begins here, if {@link OfferSpans} found one. */
  @Nullable
  Op offerEnd;

  /** A hash of what leads up to it, by which a save can tell that an edit has moved it. */
  int landmark;

  Op(Kind kind, @Nullable Block owner, int index) {
    this.kind = kind;
    this.owner = owner;
    this.index = index;
  }

  boolean has(int flag) {
    return (flags & flag) != 0;
  }

  Block owner() {
    return requireNonNull(owner);
  }

  Block block() {
    if (block == null) {
      throw new StoryException("there is no place '" + name + "'");
    }
    return block;
  }

  /** Returns the text that it pushes, or empty. */
  String literal() {
    return value instanceof Value.Text text ? text.value() : "";
  }

  String path() {
    return kind == Kind.ENTER ? block().path : owner().pathOf(Integer.toString(index));
  }
}

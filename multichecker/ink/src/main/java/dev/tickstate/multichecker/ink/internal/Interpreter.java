package dev.tickstate.multichecker.ink.internal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries out instructions on one state. */
final class Interpreter {
  /** What a call of the game costs, apart from copying the variables there and back. */
  private static final int STEPS_PER_CALL = 50;

  private final Block root;
  private final Lists lists;
  private final State state;
  private final Host host;
  private final Budget budget;
  private final Scope scope;
  private final Builtins builtins;

  /** Whether the state will be thrown away, so that only questions may be put to the game. */
  private boolean trial;

  Interpreter(Block root, Lists lists, State state, Host host, Budget budget) {
    this.root = root;
    this.lists = lists;
    this.state = state;
    this.host = host;
    this.budget = budget;
    this.scope = new Scope(state, lists);
    this.builtins = new Builtins(root, lists, state);
  }

  /** Returns whether the next step would call the game. */
  boolean callsGame() {
    Op op = state.at();
    return op != null && op.kind == Op.Kind.EXTERNAL && host.has(op.name);
  }

  void step() {
    Op op = requireNonNull(state.at());
    budget.spend(1 + state.output.takeWork());
    if (op.offerEnd != null && op.kind != Op.Kind.BEGIN_TAG && state.recording() == null) {
      state.beginOffer(op);
    }
    try {
      if (!transfer(op)) {
        perform(op);
        advance();
      }
    } catch (StoryException e) {
      throw new StoryException(e.getMessage() + ", in " + Edits.describe(op), e);
    }
    state.checkOffer();
  }

  /** Carries out an instruction that decides where the story goes; false for any other. */
  private boolean transfer(Op op) {
    switch (op.kind) {
      case ENTER -> {
        state.visit(op.block());
        if (op.block().ops.isEmpty()) {
          advance();
        } else {
          state.frame().at = op.block().first();
        }
      }
      case JUMP, CALL, TUNNEL -> divert(op);
      case EXTERNAL -> external(op);
      case RETURN -> {
        leaveFrame(true);
        advance();
      }
      case LEAVE_TUNNEL -> {
        Value onward = state.pop();
        leaveFrame(false);
        if (onward instanceof Value.Target target) {
          jumpTo(target);
        } else {
          advance();
        }
      }
      case THREAD -> {
        advance();
        budget.spend(state.strand().frames.size());
        state.strands.add(state.strand().copy());
        Budget.limit(state.strands.size(), Budget.MAX_WAITING, "threads inside each other");
      }
      case DONE -> {
        if (leaveThread()) {
          advance();
        } else {
          state.frame().at = null;
          state.stoppedOnPurpose = true;
        }
      }
      case END -> {
        state.switchTo(Strand.at(null));
        state.stoppedOnPurpose = true;
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private void perform(Op op) {
    Frame frame = state.frame();
    Output output = state.output;
    switch (op.kind) {
      case PUSH -> {
        if (frame.inExpression) {
          state.push(
              op.value instanceof Value.Ref ref && ref.depth() < 0 ? scope.bind(ref) : op.value);
        } else if (op.value instanceof Value.Text text) {
          output.write(text.value(), state.strand());
        }
      }
      case PRINT -> {
        Value value = state.operands.isEmpty() ? Value.Nothing.INSTANCE : state.pop();
        if (!(value instanceof Value.Nothing)) {
          output.write(value.toString(), state.strand());
        }
      }
      case GLUE -> output.glue();
      case BEGIN_EXPRESSION -> frame.inExpression = true;
      case END_EXPRESSION -> frame.inExpression = false;
      case BEGIN_STRING -> {
        output.beginString();
        frame.inExpression = false;
      }
      case END_STRING -> {
        state.push(new Value.Text(output.takeString()));
        frame.inExpression = true;
      }
      case BEGIN_TAG -> output.beginTag();
      case END_TAG -> {
        if (output.inString()) {
          state.push(new Value.Tag(output.takeTag()));
        } else {
          output.endTag();
        }
      }
      case WHOLE_TAG -> output.wholeTag(op.name);
      case DROP -> state.pop();
      case DUPLICATE -> {
        Value value = state.pop();
        state.push(value);
        state.push(value);
      }
      case GET -> state.push(charged(scope.get(op.name)));
      case DECLARE_GLOBAL -> scope.declare(state.globals, op.name, state.pop());
      case DECLARE_TEMP -> scope.declare(frame.temps, op.name, state.pop());
      case ASSIGN -> scope.assign(op.name, state.pop());
      case CHOICE -> offer(op);
      case NOTHING -> {}
      default -> state.push(charged(builtins.evaluate(op)));
    }
  }

  /** Work on a list or a text takes time in proportion to its size. */
  private Value charged(Value value) {
    if (value instanceof InkList list) {
      budget.spend(list.items().size());
    } else if (value instanceof Value.Text text) {
      budget.spend(text.value().length() / 64);
    }
    return value;
  }

  /** Moves to the next instruction. A function or thread that has none left returns. */
  private void advance() {
    for (Op at = state.at(); at != null; at = state.at()) {
      state.strand().previous = at;
      state.frame().at = at.next;
      if (at.next != null) {
        return;
      } else if (state.frame().function) {
        leaveFrame(true);
        if (state.frame().inExpression) {
          state.push(Value.Nothing.INSTANCE);
        }
      } else if (!leaveThread()) {
        return;
      }
    }
  }

  private void divert(Op op) {
    if (op.has(Op.CONDITIONAL) && !state.pop().isTrue()) {
      advance();
      return;
    }
    Value variable = op.has(Op.BY_VARIABLE) ? scope.get(op.name) : null;
    if (op.kind != Op.Kind.JUMP) {
      enterFrame(op.kind == Op.Kind.CALL);
    }
    if (variable instanceof Value.Target target) {
      jumpTo(target);
    } else if (variable != null) {
      throw new StoryException(
          "'" + op.name + "' holds " + Operators.describe(variable) + ", which is no place to go");
    } else {
      jumpTo(op.target, op.name);
    }
  }

  /** A jump through a variable counts a visit to the block it names, but to none around that. */
  private void jumpTo(Value.Target target) {
    Op found = root.find(target.path());
    if (found == null || Block.endsInIndex(target.path())) {
      jumpTo(found, target.path());
    } else {
      state.strand().previous = state.at();
      state.frame().at = found;
    }
  }

  private void jumpTo(@Nullable Op target, String path) {
    if (target == null) {
      throw new StoryException("there is no place '" + path + "'");
    }
    state.strand().previous = state.at();
    state.land(target);
  }

  private void enterFrame(boolean function) {
    Frame frame = new Frame(function, state.at());
    frame.textStart = function ? state.output.size() : Frame.SPOKEN;
    state.strand().frames.add(frame);
    Budget.limit(state.strand().frames.size(), Budget.MAX_WAITING, "calls inside each other");
  }

  private void leaveFrame(boolean function) {
    List<Frame> frames = state.strand().frames;
    if (frames.size() == 1 || state.frame().function != function) {
      throw new StoryException(
          function ? "'~ return' is outside a function" : "'->->' is outside a tunnel");
    }
    Frame left = frames.remove(frames.size() - 1);
    if (function) {
      state.output.endFunction(left);
    }
  }

  private boolean leaveThread() {
    boolean inThread = state.strands.size() > 1;
    if (inThread) {
      state.strands.remove(state.strands.size() - 1);
    }
    return inThread;
  }

  private void external(Op op) {
    if (!host.has(op.name)) {
      Block fallback = root.named.get(op.name);
      if (fallback == null) {
        throw new StoryException(
            "the game has no function '" + op.name + "', and the story no fallback for it");
      }
      enterFrame(true);
      jumpTo(fallback.first(), op.name);
      return;
    }
    List<Value> arguments = new ArrayList<>();
    while (arguments.size() < op.flags) {
      arguments.add(0, state.pop());
    }
    budget.spend(STEPS_PER_CALL + state.globals.size());
    boolean command = op.next != null && op.next.kind == Op.Kind.DROP;
    state.push(command && trial ? Value.Nothing.INSTANCE : host.call(op.name, arguments));
    Offer offer = state.recording();
    if (offer != null && !command) {
      offer.asksGame = true;
    }
    advance();
  }

  private void offer(Op point) {
    boolean shown = !point.has(Op.HAS_CONDITION) || state.pop().isTrue();
    List<String> tags = new ArrayList<>();
    String bracketed = point.has(Op.HAS_BRACKETED_LABEL) ? takeLabel(tags) : "";
    String spoken = point.has(Op.HAS_SPOKEN_LABEL) ? takeLabel(tags) : "";
    Offer recording = state.recording();
    Offer offer = recording == null ? state.beginOffer(OfferSpans.startOf(point)) : recording;
    Block reply = point.block();
    if (shown && !(point.has(Op.ONCE) && state.visitsOf(reply) > 0)) {
      budget.spend(state.strand().frames.size());
      offer.choices.add(new Choice(
          point, state.strand().copy(), spoken + bracketed, tags, replyTags(reply, offer)));
      Budget.limit(offer.choices.size(), Budget.MAX_WAITING, "choices");
    }
  }

  private String takeLabel(List<String> tags) {
    String label = state.pop().toString();
    while (!state.operands.isEmpty()
        && state.operands.get(state.operands.size() - 1) instanceof Value.Tag tag) {
      state.pop();
      tags.add(0, tag.text());
    }
    return label;
  }

  /** Works out the locks written outside a choice's brackets, without taking the choice. */
  private List<String> replyTags(Block reply, Offer offer) {
    List<String> tags = new ArrayList<>();
    for (Op begin : reply.lockTags) {
      Interpreter copy = trialAt(state.strand(), begin, 0);
      offer.addReadsOf(copy.recordFrom(begin));
      tags.addAll(copy.state.output.line().tags());
    }
    return tags;
  }

  /** Runs an offer's stretch again, and keeps nothing of that but the choices. */
  Offer replay(int index) {
    Offer old = state.offers.get(index);
    Interpreter copy = trialAt(old.strand, old.start, index);
    copy.state.globals.putAll(old.variables);
    copy.state.visits.putAll(old.visits);
    copy.state.dice = old.dice;
    return copy.recordFrom(old.start);
  }

  private Offer recordFrom(Op start) {
    Offer offer = state.beginOffer(start);
    while (state.recording() != null) {
      step();
    }
    return offer;
  }

  private Interpreter trialAt(Strand strand, Op start, int offersKept) {
    budget.spend(state.weight());
    State scratch = state.copy();
    scratch.switchTo(strand.copy());
    scratch.offers.addAll(state.offers.subList(0, offersKept));
    scratch.frame().at = start;
    scratch.output = new Output();
    Interpreter copy = new Interpreter(root, lists, scratch, host, budget);
    copy.trial = true;
    return copy;
  }
}

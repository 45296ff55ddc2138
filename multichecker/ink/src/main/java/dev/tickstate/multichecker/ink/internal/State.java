package dev.tickstate.multichecker.ink.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Everything that changes as a story is played. */
final class State {
  final Map<String, Value> globals;

  /** How often each block was visited, by its path. */
  final Map<String, Integer> visits = new TreeMap<>();

  /** The turn in which each block was last visited. */
  final Map<String, Integer> lastTurns = new TreeMap<>();

  /** The story's own strand, and above it the threads that are running. */
  final List<Strand> strands = new ArrayList<>();

  final List<Value> operands = new ArrayList<>();
  final List<Offer> offers = new ArrayList<>();
  Output output = new Output();
  Dice dice;
  int turn = -1;

  /** How many strands ran when the last offer began, or 0 if it is complete. */
  int recordingAt;

  /** Whether this line reached a {@code DONE} or an {@code END}. */
  boolean stoppedOnPurpose;

  /** An error to report once the line before it has been read, or empty. */
  String trouble = "";

  State(Map<String, Value> globals, Dice dice, @Nullable Op at) {
    this.globals = new TreeMap<>(globals);
    this.dice = dice;
    strands.add(Strand.at(at));
  }

  State copy() {
    State copy = new State(Map.of(), dice, null);
    copy.globals.putAll(globals);
    copy.visits.putAll(visits);
    copy.lastTurns.putAll(lastTurns);
    copy.strands.clear();
    strands.forEach(strand -> copy.strands.add(strand.copy()));
    copy.operands.addAll(operands);
    copy.offers.addAll(offers);
    if (recordingAt > 0) {
      copy.offers.set(offers.size() - 1, offers.get(offers.size() - 1).copy());
    }
    copy.output = output.copy();
    copy.turn = turn;
    copy.recordingAt = recordingAt;
    copy.stoppedOnPurpose = stoppedOnPurpose;
    copy.trouble = trouble;
    return copy;
  }

  /** Returns about how many steps a copy is worth. */
  int weight() {
    return 20
        + strand().frames.size() * strands.size()
        + (globals.size() + visits.size() + lastTurns.size() + offers.size() + output.size() / 16)
            / 4;
  }

  Strand strand() {
    return strands.get(strands.size() - 1);
  }

  Frame frame() {
    return strand().top();
  }

  @Nullable
  Op at() {
    return frame().at;
  }

  /** Drops every call, thread and choice, and goes on with that strand. */
  void switchTo(Strand strand) {
    strands.clear();
    strands.add(strand);
    offers.clear();
    recordingAt = 0;
  }

  void push(Value value) {
    operands.add(value);
    Budget.limit(operands.size(), Budget.MAX_WAITING, "unused values");
  }

  Value pop() {
    if (operands.isEmpty()) {
      throw new StoryException("a value is missing, such as an argument of a knot");
    }
    return operands.remove(operands.size() - 1);
  }

  @Nullable
  Offer recording() {
    return recordingAt == 0 ? null : offers.get(offers.size() - 1);
  }

  Offer beginOffer(Op start) {
    Offer offer = new Offer(start, strand().copy(), dice);
    offer.strand.top().at = start;
    offers.add(offer);
    recordingAt = strands.size();
    Budget.limit(offers.size(), Budget.MAX_WAITING, "choices");
    return offer;
  }

  /** Completes the offer being recorded if the story has left its stretch. */
  void checkOffer() {
    Offer offer = recording();
    if (offer != null && strands.size() <= recordingAt) {
      int deeper = strand().frames.size() - offer.strand.frames.size();
      Op at = at();
      if (at == null
          || strands.size() < recordingAt
          || deeper < 0
          || (deeper == 0 && !OfferSpans.contains(offer.start, at))) {
        recordingAt = 0;
      }
    }
  }

  /** Returns the choices offered so far, fallbacks included. */
  List<Choice> choices() {
    return offers.stream().flatMap(offer -> offer.choices.stream()).toList();
  }

  @Nullable
  Value global(String name) {
    Value value = globals.get(name);
    Offer offer = recording();
    if (offer != null && value != null) {
      offer.variables.putIfAbsent(name, value);
    }
    return value;
  }

  int visitsOf(Block block) {
    int count = visits.getOrDefault(block.path, 0);
    Offer offer = recording();
    if (offer != null) {
      offer.visits.putIfAbsent(block.path, count);
    }
    return count;
  }

  void visit(Block block) {
    if (block.has(Block.COUNTS_VISITS)) {
      visits.put(block.path, visitsOf(block) + 1);
    }
    if (block.has(Block.COUNTS_TURNS)) {
      lastTurns.put(block.path, turn);
    }
  }

  /** Moves to an instruction, and counts a visit to each block that this enters. */
  void land(Op target) {
    frame().at = target;
    boolean fromStart = true;
    for (Op at = target; at.owner != null; at = at.owner.entry) {
      fromStart &= at.index == 0;
      boolean onlyFromStart = at.owner.has(Block.COUNTS_ONLY_FROM_START);
      if (!onlyFromStart && at.owner.contains(strand().previous)) {
        break;
      } else if (fromStart || !onlyFromStart) {
        visit(at.owner);
      }
    }
  }

  void take(Choice choice) {
    switchTo(choice.strand.copy());
    land(choice.point.block().first());
  }
}

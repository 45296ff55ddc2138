package dev.tickstate.multichecker.ink.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * One run through a stretch that decides on choices, with what it read on the way. When the game
 * changes one of those variables, the stretch is run again with everything else as it was, so that
 * sequences and dice give the same words. It is changed only while it is being recorded.
 */
final class Offer {
  final Op start;
  final Strand strand;
  final Dice dice;
  final Map<String, Value> variables = new TreeMap<>();
  final Map<String, Integer> visits = new TreeMap<>();
  final List<Choice> choices = new ArrayList<>();

  /** Whether it asked a function of the game, whose answer may differ next time. */
  boolean asksGame;

  /** Whether it read {@code CHOICE_COUNT}, and so depends on the offers before it. */
  boolean countsChoices;

  boolean stale;

  Offer(Op start, Strand strand, Dice dice) {
    this.start = start;
    this.strand = strand;
    this.dice = dice;
  }

  Offer copy() {
    Offer copy = new Offer(start, strand, dice);
    copy.addReadsOf(this);
    copy.choices.addAll(choices);
    copy.stale = stale;
    return copy;
  }

  Offer staleCopy() {
    Offer copy = copy();
    copy.stale = true;
    return copy;
  }

  void addReadsOf(Offer other) {
    other.variables.forEach(variables::putIfAbsent);
    other.visits.forEach(visits::putIfAbsent);
    asksGame |= other.asksGame;
    countsChoices |= other.countsChoices;
  }
}

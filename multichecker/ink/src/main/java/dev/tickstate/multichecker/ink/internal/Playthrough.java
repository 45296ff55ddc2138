package dev.tickstate.multichecker.ink.internal;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.save.SaveData;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One reader's way through a story. After a {@link StoryException} it is of no further use. */
public final class Playthrough {
  /** What a line with no words costs, so that a loop of them is stopped soon. */
  private static final int STEPS_PER_BLANK = 100;

  private final Program program;
  private State state;

  public Playthrough(Program program, long seed) {
    this(program, new State(program.startingValues(), Dice.seeded(seed), program.root.first()));
  }

  private Playthrough(Program program, State state) {
    this.program = program;
    this.state = state;
  }

  /** Takes up a save. If an edit has moved its place, the knot or stitch will start again. */
  public static Playthrough load(Program program, SaveData data) {
    return new Playthrough(program, new StateReader(program).read(data));
  }

  public SaveData save() {
    return new StateWriter(program).write(state);
  }

  public Playthrough copy() {
    return new Playthrough(program, state.copy());
  }

  public @Nullable Value variable(String name) {
    return state.globals.get(name);
  }

  /** Sets a variable from outside. The choices that read it are then out of date. */
  public void set(String name, Value value) {
    state.globals.put(name, value);
    state.offers.replaceAll(offer -> {
      if (!offer.variables.containsKey(name)) {
        return offer;
      }
      Offer stale = offer.staleCopy();
      stale.variables.put(name, value);
      return stale;
    });
  }

  /** Marks the choices that asked a function of the game as out of date. */
  public void doubtTheGame() {
    state.offers.replaceAll(offer -> offer.asksGame ? offer.staleCopy() : offer);
  }

  /** Returns whether it waits at choices, of which some are out of date. */
  public boolean isStale() {
    return state.at() == null && state.offers.stream().anyMatch(offer -> offer.stale);
  }

  /** Returns what the player may choose; nothing while there is more to read. */
  public List<Choice> choices() {
    return state.at() != null
        ? List.of()
        : state.choices().stream().filter(choice -> !choice.isFallback()).toList();
  }

  /** Returns whether it has a line, a fallback or an error to come with no choice being made. */
  public boolean canGoOn() {
    return state.at() != null
        || !state.trouble.isEmpty()
        || (choices().isEmpty() && !state.choices().isEmpty());
  }

  public boolean isOver() {
    return !canGoOn() && state.offers.isEmpty();
  }

  /** Ends the story. Unless the trouble is empty, the next attempt to read on reports it. */
  public void end(String trouble) {
    state.switchTo(Strand.at(null));
    state.operands.clear();
    state.trouble = trouble;
  }

  public void choose(Choice choice) {
    state.turn++;
    state.take(choice);
  }

  /** Leaves wherever it was for a knot or stitch, or with an empty path for the top. */
  public void goTo(String path, List<Value> arguments) {
    end("");
    arguments.forEach(state::push);
    state.turn++;
    state.land(
        path.isEmpty()
            ? program.root.first()
            : requireNonNull(program.root.find(path)).block().first());
  }

  /** Works out again the choices that are out of date. */
  public void refresh(Host host) {
    refresh(host, new Budget());
  }

  private void refresh(Host host, Budget budget) {
    boolean recount = false;
    for (int index = 0; index < state.offers.size(); index++) {
      Offer old = state.offers.get(index);
      if (old.stale || (recount && old.countsChoices)) {
        Offer fresh = interpreter(host, budget).replay(index);
        recount |= fresh.choices.size() != old.choices.size();
        state.offers.set(index, fresh);
      }
    }
  }

  /**
   * Runs on to the next line and returns it, or returns empty at the choices or the end.
   *
   * @param tags receives the tags on the way, even if the story then fails
   */
  public String read(Host host, List<String> tags) {
    Budget budget = new Budget();
    settle(host, budget);
    while (state.at() != null) {
      Output.Line line = readLine(host, budget);
      tags.addAll(line.tags());
      if (!line.text().isBlank()) {
        return line.text().strip();
      }
      budget.spend(STEPS_PER_BLANK);
    }
    if (!state.trouble.isEmpty()) {
      throw new StoryException(state.trouble);
    }
    return "";
  }

  /**
   * A line break does not end a line yet, because glue may follow. So the story runs on from a copy
   * of its state at the break, and goes back to that once it knows that the break stays.
   */
  private Output.Line readLine(Host host, Budget budget) {
    state.stoppedOnPurpose = false;
    Interpreter interpreter = interpreter(host, budget);
    State atBreak = null;
    while (state.at() != null && (atBreak == null || !interpreter.callsGame())) {
      try {
        interpreter.step();
        settle(host, budget);
      } catch (StoryException e) {
        if (atBreak == null) {
          throw e;
        }
        // The line is good. The error will come again when the story reads on.
        break;
      }
      if (state.output.inString()) {
        continue;
      }
      if (atBreak != null) {
        Output.Line before = atBreak.output.line();
        Output.Line now = state.output.line();
        int end = before.text().length();
        if (!now.text().startsWith("\n", end - 1)) {
          atBreak = null;
        } else if (now.text().length() > end
            || now.tags().size() > before.tags().size()) {
          break;
        }
      }
      if (state.at() == null && state.output.endsInBreak()) {
        atBreak = null;
      } else if (atBreak == null && state.output.endsInBreak()) {
        budget.spend(state.weight());
        atBreak = state.copy();
      }
    }
    state = atBreak == null ? state : atBreak;
    checkEnding();
    Output.Line line = state.output.line();
    state.output = new Output();
    return line;
  }

  /** Once the story stops, brings the choices up to date and takes a fallback if none shows. */
  private void settle(Host host, Budget budget) {
    if (state.at() == null) {
      refresh(host, budget);
      List<Choice> offered = state.choices();
      if (!offered.isEmpty() && offered.stream().allMatch(Choice::isFallback)) {
        state.take(offered.get(0));
      }
    }
  }

  private void checkEnding() {
    if (state.at() == null && state.choices().isEmpty()) {
      Op last = state.strand().previous;
      String missing = state.strand().frames.size() > 1 ? "'->->'" : "'-> DONE' or '-> END'";
      end(
          state.stoppedOnPurpose || last == null
              ? ""
              : "it ran out of content in " + Edits.describe(last) + ", which may need a "
                  + missing);
    }
  }

  private Interpreter interpreter(Host host, Budget budget) {
    return new Interpreter(program.root, program.lists, state, host, budget);
  }
}

package dev.tickstate.multichecker.ink.internal;

import dev.tickstate.fsm.save.SaveData;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads what {@link StateWriter} wrote, for a story that may have been edited since. */
final class StateReader {
  private static final Logger LOG = LoggerFactory.getLogger(StateReader.class);
  private static final int MAX = Integer.MAX_VALUE;

  private final Program program;

  /** Whether a place that the save needs is no longer what it was. */
  private boolean moved;

  StateReader(Program program) {
    this.program = program;
  }

  State read(SaveData data) {
    State state = new State(program.startingValues(), dice(data), null);
    state.turn = data.getInt("turn", -1, MAX);
    values(data.getData("variables")).forEach(state.globals::replace);
    readCounts(data.getData("visits"), state.visits);
    readCounts(data.getData("lastTurns"), state.lastTurns);
    List<SaveData> threads = data.getDataList("threads");
    if (threads.isEmpty()) {
      throw data.invalid("threads", "is empty");
    }
    state.strands.clear();
    threads.forEach(thread -> state.strands.add(strand(thread)));
    data.getStrings("operands").forEach(text -> state.push(ValueText.read(text, program.lists)));
    data.getDataList("offers").forEach(offer -> readOffer(offer, state));
    state.trouble = data.getString("trouble");
    if (moved) {
      LOG.warn("A story was edited where a save stands, so that part of it starts again");
      startAgain(state, threads.get(0));
    } else {
      state.recordingAt =
          data.getInt("recordingAt", 0, state.offers.isEmpty() ? 0 : threads.size());
    }
    return state;
  }

  private void readOffer(SaveData data, State state) {
    Strand strand = strand(data.getData("thread"));
    Op at = strand.top().at;
    if (at == null) {
      moved = true;
      return;
    }
    // A save of the first version knows only where the choice itself is.
    Op start = at.kind == Op.Kind.CHOICE ? OfferSpans.startOf(at) : at;
    moved |= start.offerEnd == null;
    Offer offer = new Offer(start, strand, dice(data));
    strand.top().at = start;
    offer.variables.putAll(values(data.getData("variables")));
    offer.variables.keySet().retainAll(state.globals.keySet());
    readCounts(data.getData("visits"), offer.visits);
    offer.asksGame = data.getBoolean("asksGame");
    offer.countsChoices = data.getBoolean("countsChoices");
    offer.stale = data.getBoolean("stale");
    for (SaveData choice : data.getDataList("choices")) {
      Strand own = strand(choice.getData("thread"));
      Op point = own.top().at;
      String text = choice.getString("text");
      if (point == null
          || point.kind != Op.Kind.CHOICE
          || point.block == null
          || (choice.has("reply") && !isSame(point, choice))) {
        moved = true;
      } else {
        offer.choices.add(new Choice(
            point, own, text, choice.getStrings("tags"), choice.getStrings("replyTags")));
      }
    }
    state.offers.add(offer);
  }

  /** The first version had no landmarks, so its choices are known by their replies and words. */
  private static boolean isSame(Op point, SaveData choice) {
    return point.block().path.equals(choice.getString("reply"))
        && Edits.couldShow(point, choice.getString("text"));
  }

  private Strand strand(SaveData data) {
    Strand strand = new Strand();
    List<SaveData> frames = data.getDataList("frames");
    if (frames.isEmpty() || frames.get(0).getBoolean("function")) {
      throw data.invalid("frames", "lacks the story's own");
    }
    for (SaveData saved : frames) {
      Frame frame = new Frame(saved.getBoolean("function"), place(saved.getString("at")));
      moved |= frame.at == null && !saved.getString("at").isEmpty();
      frame.inExpression = saved.getBoolean("inExpression");
      frame.textStart = saved.getInt("textStart", Frame.SPOKEN, MAX);
      frame.temps.putAll(values(saved.getData("temps")));
      strand.frames.add(frame);
    }
    // Only the blocks around this one matter, so its landmark does not.
    strand.previous = program.root.find(pathIn(data.getString("previous")));
    return strand;
  }

  private @Nullable Op place(String saved) {
    String path = pathIn(saved);
    Op op = program.root.find(path);
    return op != null && (saved.equals(path) || saved.equals(path + "@" + op.landmark)) ? op : null;
  }

  private static String pathIn(String saved) {
    return saved.split("@", 2)[0];
  }

  /**
   * Restarts the outermost call whose place has moved, or else the innermost, with its arguments.
   */
  private void startAgain(State state, SaveData thread) {
    Strand strand = state.strands.get(0);
    List<SaveData> saved = thread.getDataList("frames");
    int depth = 0;
    while (depth < saved.size() - 1 && strand.frames.get(depth).at != null) {
      depth++;
    }
    state.switchTo(Strand.at(null));
    state.operands.clear();
    for (; depth >= 0; depth--) {
      String at = saved.get(depth).getString("at");
      Block section =
          Edits.section(program.root, pathIn(at.isEmpty() ? thread.getString("previous") : at));
      Frame frame = strand.frames.get(depth);
      if (section != null && !frame.function && section.parameters() < section.ops.size()) {
        strand.frames.subList(depth + 1, strand.frames.size()).clear();
        frame.at = section.ops.get(section.parameters());
        frame.inExpression = false;
        strand.previous = section.entry;
        state.switchTo(strand);
        return;
      }
    }
  }

  private void readCounts(SaveData data, Map<String, Integer> counts) {
    for (String key : data.keys()) {
      String path = pathIn(key);
      int count = data.getInt(key, -1, MAX);
      Op op = program.root.find(path);
      if (key.equals(path)
          || (op != null && op.kind == Op.Kind.ENTER && isLabelled(op.block(), key))) {
        counts.put(path, count);
        continue;
      }
      Block section = Edits.section(program.root, path);
      List<Block> same = section == null
          ? List.of()
          : Edits.replies(section).filter(reply -> isLabelled(reply, key)).toList();
      if (same.size() == 1) {
        counts.put(same.get(0).path, count);
      } else {
        // Its label was reworded. A choice that has moved here has the better claim.
        counts.putIfAbsent(path, count);
      }
    }
  }

  private static boolean isLabelled(Block reply, String key) {
    return key.endsWith("@" + Edits.labelOf(reply));
  }

  private Map<String, Value> values(SaveData data) {
    Map<String, Value> values = new TreeMap<>();
    data.keys()
        .forEach(name -> values.put(name, ValueText.read(data.getString(name), program.lists)));
    return values;
  }

  private static Dice dice(SaveData data) {
    return new Dice(
        data.getLong("seed", Integer.MIN_VALUE, MAX),
        data.getLong("lastRoll", Integer.MIN_VALUE, MAX));
  }
}

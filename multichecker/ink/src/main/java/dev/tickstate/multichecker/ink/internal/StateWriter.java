package dev.tickstate.multichecker.ink.internal;

import dev.tickstate.fsm.save.SaveData;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes a state between two lines. A place is its path, "@" and its landmark. */
final class StateWriter {
  private final Program program;

  StateWriter(Program program) {
    this.program = program;
  }

  SaveData write(State state) {
    // A variable that the story has not changed takes its starting value from an edited story.
    Map<String, Value> changed = new TreeMap<>(state.globals);
    program.startingValues().forEach(changed::remove);
    return dice(state.dice)
        .put("turn", state.turn)
        .put("variables", values(changed))
        .put("visits", counts(state.visits))
        .put("lastTurns", counts(state.lastTurns))
        .putDataList("threads", state.strands.stream().map(StateWriter::strand).toList())
        .putStrings("operands", state.operands.stream().map(ValueText::write).toList())
        .putDataList("offers", state.offers.stream().map(this::offer).toList())
        .put("recordingAt", state.recordingAt)
        .put("trouble", state.trouble)
        .build();
  }

  private SaveData offer(Offer offer) {
    return dice(offer.dice)
        .put("thread", strand(offer.strand))
        .put("variables", values(offer.variables))
        .put("visits", counts(offer.visits))
        .put("asksGame", offer.asksGame)
        .put("countsChoices", offer.countsChoices)
        .put("stale", offer.stale)
        .putDataList("choices", offer.choices.stream().map(StateWriter::choice).toList())
        .build();
  }

  private static SaveData choice(Choice choice) {
    return SaveData.builder()
        .put("text", choice.text())
        .putStrings("tags", choice.tags())
        .putStrings("replyTags", choice.replyTags())
        .put("thread", strand(choice.strand))
        .build();
  }

  private static SaveData strand(Strand strand) {
    return SaveData.builder()
        .putDataList("frames", strand.frames.stream().map(StateWriter::frame).toList())
        .put("previous", place(strand.previous))
        .build();
  }

  private static SaveData frame(Frame frame) {
    return SaveData.builder()
        .put("at", place(frame.at))
        .put("function", frame.function)
        .put("inExpression", frame.inExpression)
        .put("textStart", frame.textStart)
        .put("temps", values(frame.temps))
        .build();
  }

  private static String place(@Nullable Op op) {
    return op == null ? "" : op.path() + "@" + op.landmark;
  }

  private static SaveData.Builder dice(Dice dice) {
    return SaveData.builder().put("seed", dice.seed()).put("lastRoll", dice.last());
  }

  private static SaveData values(Map<String, Value> values) {
    SaveData.Builder data = SaveData.builder();
    values.forEach((name, value) -> data.put(name, ValueText.write(value)));
    return data.build();
  }

  /** A choice's count carries the hash of its label, by which it is found if it moves. */
  private SaveData counts(Map<String, Integer> counts) {
    SaveData.Builder data = SaveData.builder();
    counts.forEach((path, count) -> {
      Op op = program.root.find(path);
      int label = op != null && op.kind == Op.Kind.ENTER ? Edits.labelOf(op.block()) : 0;
      data.put(label == 0 ? path : path + "@" + label, count.longValue());
    });
    return data.build();
  }
}

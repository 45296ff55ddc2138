package dev.tickstate.debugger;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Answers the page's questions about a run of frames, one for each tick. */
record Past(List<Frame> frames) {
  private static final int MAX_LOG_LINES = 120;
  private static final int TIMELINE_SAMPLES = 800;

  long first() {
    return frames.get(0).tick();
  }

  long last() {
    return first() + frames.size() - 1;
  }

  /** Returns the frame of a tick, or else the nearest that is kept. */
  Frame at(long tick) {
    return frames.get(indexOf(tick));
  }

  private int indexOf(long tick) {
    return (int) (Longs.constrainToRange(tick, first(), last()) - first());
  }

  private List<Frame> backFrom(long tick) {
    return Lists.reverse(frames.subList(0, indexOf(tick) + 1));
  }

  Optional<Track> track(String key) {
    for (Frame frame : backFrom(last())) {
      Optional<Reading> found = frame.find(key);
      if (found.isPresent()) {
        return found.map(Reading::track);
      }
    }
    return Optional.empty();
  }

  static List<Note> notesIn(Frame frame, Track track) {
    for (Reading reading : frame.readings()) {
      if (reading.track().key.equals(track.key) && !reading.notes().isEmpty()) {
        return reading.notes();
      }
    }
    return List.of();
  }

  /** Returns the nearest frame before or after a tick that passes a test. */
  Optional<Frame> search(long tick, boolean forwards, Predicate<Frame> test) {
    List<Frame> candidates =
        forwards ? frames.subList(indexOf(tick), frames.size()) : backFrom(tick);
    return candidates.stream().skip(1).filter(test).findFirst();
  }

  /** Returns the transitions of the latest tick that changed a state, and this tick's others. */
  List<Integer> justTaken(Track track, long tick) {
    List<Integer> taken = new ArrayList<>();
    for (Frame frame : backFrom(tick)) {
      boolean moved = false;
      for (Note note : notesIn(frame, track)) {
        boolean move = note.isMoveIn(track.outline);
        moved |= move;
        if (move || (frame.tick() == tick && note.kind() == Note.Kind.TAKEN)) {
          taken.add(note.index());
        }
      }
      if (moved) {
        break;
      }
    }
    return taken;
  }

  /** Returns how often each transition was taken up to a tick. */
  List<Integer> heat(Track track, long tick) {
    int[] times = new int[track.outline.transitions().size()];
    for (Frame frame : backFrom(tick)) {
      for (Note note : notesIn(frame, track)) {
        if (note.kind() == Note.Kind.TAKEN) {
          times[note.index()]++;
        }
      }
    }
    return Ints.asList(times);
  }

  /**
   * Returns what a machine did up to a tick, latest first. Many machines get the same event on
   * every tick, so what repeats between two changes of state is one line with a count.
   *
   * @param kinds which of {@code move}, {@code internal} and {@code refused} to list
   */
  List<Map<String, Object>> log(Track track, long tick, List<String> kinds) {
    List<Map<String, Object>> lines = new ArrayList<>();
    Map<Note, Map<String, Object>> sinceLastMove = new HashMap<>();
    for (Frame frame : backFrom(tick)) {
      for (Note note : Lists.reverse(notesIn(frame, track))) {
        String kind = kindOf(note, track.outline);
        if (!kinds.contains(kind)) {
          continue;
        }
        if (kind.equals("move") && !sinceLastMove.containsKey(note)) {
          sinceLastMove.clear();
        }
        Map<String, Object> line = sinceLastMove.get(note);
        if (line == null) {
          if (lines.size() == MAX_LOG_LINES) {
            return lines;
          }
          line = new HashMap<>(ImmutableMap.of(
              "tick",
              frame.tick(),
              "kind",
              kind,
              "transition",
              note.index(),
              "event",
              note.event(),
              "reason",
              note.reason()));
          lines.add(line);
          sinceLastMove.put(note, line);
        }
        line.merge("times", 1, (times, one) -> (Integer) times + 1);
      }
    }
    return lines;
  }

  private static String kindOf(Note note, Outline outline) {
    return switch (note.kind()) {
      case ENTERED -> "entry";
      case REFUSED -> "refused";
      case TAKEN -> note.isMoveIn(outline) ? "move" : "internal";
    };
  }

  /**
   * Returns each machine's states between two ticks, as spans of first tick, tick after the last,
   * and text. A long range is sampled, so a very short span may be missing from it.
   */
  List<Map<String, Object>> lanes(long from, long to) {
    Map<String, Lane> lanes = new LinkedHashMap<>();
    // The machines that are running come first, in their own order.
    at(to).readings().forEach(each -> lanes.put(each.track().key, new Lane(each.track())));
    int stride = Math.max(0, indexOf(to) - indexOf(from)) / TIMELINE_SAMPLES + 1;
    // Samples fall on the same ticks as the range slides, or the picture would flicker.
    for (long tick = at(from).tick() / stride * stride; tick <= at(to).tick(); tick += stride) {
      for (Reading reading : at(tick).readings()) {
        lanes
            .computeIfAbsent(reading.track().key, any -> new Lane(reading.track()))
            .add(tick, Math.min(tick + stride, last() + 1), reading);
      }
    }
    return lanes.values().stream().limit(Probe.MAX_WATCHED).map(Lane::toJson).toList();
  }

  private static final class Lane {
    private record Span(long from, long to, String text) {}

    private final Track track;
    private final List<Span> spans = new ArrayList<>();

    Lane(Track track) {
      this.track = track;
    }

    void add(long from, long to, Reading reading) {
      String text = reading.summary();
      int last = spans.size() - 1;
      if (last >= 0 && spans.get(last).to() == from && spans.get(last).text().equals(text)) {
        spans.set(last, new Span(spans.get(last).from(), to, text));
      } else {
        spans.add(new Span(from, to, text));
      }
    }

    Map<String, Object> toJson() {
      return ImmutableMap.of(
          "key", track.key,
          "name", track.name,
          "spans", Lists.transform(spans, span -> List.of(span.from(), span.to(), span.text())));
    }
  }
}

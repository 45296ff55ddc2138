package dev.tickstate.debugger;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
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

  /** Returns the machine that had a name at a tick, or else last before it, or else after it. */
  Optional<Track> track(String name, long tick) {
    for (Frame frame : Iterables.concat(backFrom(tick), frames)) {
      Optional<Reading> found = frame.find(name);
      if (found.isPresent()) {
        return found.map(Reading::track);
      }
    }
    return Optional.empty();
  }

  Optional<ChartIndex<?, ?>> chart(String id) {
    return backFrom(last()).stream()
        .flatMap(frame -> frame.readings().stream())
        .<ChartIndex<?, ?>>map(reading -> reading.track().chart)
        .filter(chart -> chart.id.equals(id))
        .findFirst();
  }

  static List<Note> notesIn(Frame frame, Track track) {
    return frame.find(track).map(Reading::notes).orElse(List.of());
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
        moved |= note.equals(Note.JUMPED);
        boolean move = note.kind() == Note.Kind.MOVE;
        moved |= move;
        if (move || frame.tick() == tick) {
          track.chart.transitionIn(note).ifPresent(taken::add);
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
    int[] times = new int[track.chart.outline.transitions().size()];
    for (Frame frame : backFrom(tick)) {
      for (Note note : notesIn(frame, track)) {
        track.chart.transitionIn(note).ifPresent(index -> times[index]++);
      }
    }
    return Ints.asList(times);
  }

  /** A line of the log, which stands for {@code times} alike. */
  record Line(
      long tick,
      String kind,
      String heading,
      String words,
      Optional<Integer> transition,
      int times) {
    Line again() {
      return new Line(tick, kind, heading, words, transition, times + 1);
    }
  }

  /**
   * Lines of a log, latest first.
   *
   * @param more whether earlier lines can be asked for
   * @param forgotten whether the machine is older than the oldest tick that is kept
   */
  record Log(List<Line> lines, boolean more, boolean forgotten) {}

  /**
   * Returns what a machine did up to a tick. Many machines get the same event on every tick, so
   * what repeats between two changes of state is one line with a count.
   *
   * @param hidden which of {@code move}, {@code internal} and {@code refused} to leave out
   */
  Log log(Track track, long tick, List<String> hidden, int most) {
    List<Line> lines = new ArrayList<>();
    Map<Note, Integer> sinceLastMove = new HashMap<>();
    for (Frame frame : backFrom(tick)) {
      for (Note note : Lists.reverse(notesIn(frame, track))) {
        String kind = Ascii.toLowerCase(note.kind().name());
        if (note.kind() == Note.Kind.ENTERED || hidden.contains(kind)) {
          continue;
        }
        Integer place = sinceLastMove.get(note);
        if (place != null) {
          lines.set(place, lines.get(place).again());
          continue;
        }
        if (lines.size() == most) {
          return new Log(lines, true, false);
        }
        if (note.kind() == Note.Kind.MOVE) {
          sinceLastMove.clear();
        }
        sinceLastMove.put(note, lines.size());
        lines.add(new Line(
            frame.tick(), kind, note.heading(), note.words(), track.chart.transitionIn(note), 1));
      }
    }
    return new Log(lines, false, first() > 0 && frames.get(0).find(track).isPresent());
  }

  /**
   * Returns each machine's states between two ticks, as spans of first tick, tick after the last,
   * and text. A long range is sampled, so a very short span may be missing from it.
   */
  List<Map<String, Object>> lanes(long from, long to) {
    Map<String, Lane> lanes = new LinkedHashMap<>();
    // The machines that are running come first, in their own order.
    at(to).readings().forEach(each -> lanes.put(each.track().name, new Lane(each.track())));
    int stride = Math.max(0, indexOf(to) - indexOf(from)) / TIMELINE_SAMPLES + 1;
    // Samples fall on the same ticks as the range slides, or the picture would flicker.
    for (long tick = at(from).tick() / stride * stride; tick <= at(to).tick(); tick += stride) {
      for (Reading reading : at(tick).readings()) {
        lanes
            .computeIfAbsent(reading.track().name, any -> new Lane(reading.track()))
            .add(tick, Math.min(tick + stride, last() + 1), at(tick).summaryOf(reading));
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

    void add(long from, long to, String text) {
      int last = spans.size() - 1;
      // A machine that went in this tick comes after the one that took its name.
      if (last >= 0 && spans.get(last).to() > from) {
        return;
      }
      if (last >= 0 && spans.get(last).to() == from && spans.get(last).text().equals(text)) {
        spans.set(last, new Span(spans.get(last).from(), to, text));
      } else {
        spans.add(new Span(from, to, text));
      }
    }

    Map<String, Object> toJson() {
      return ImmutableMap.of(
          "name",
          track.name,
          "spans",
          Lists.transform(spans, span -> List.of(span.from(), span.to(), span.text())));
    }
  }
}

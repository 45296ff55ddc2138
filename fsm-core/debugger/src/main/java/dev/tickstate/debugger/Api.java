package dev.tickstate.debugger;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.tickstate.debugger.Controls.Breakpoint;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Answers the page's requests with what {@link Json} can write. It runs on the server's threads.
 */
final class Api {
  private final Target target;
  private final Controls controls;

  Api(Target target, Controls controls) {
    this.target = target;
    this.controls = controls;
  }

  Object get(String name, Query query) {
    Past past = new Past(target.frames());
    Frame frame = past.at(query.has("at") ? query.number("at") : past.last());
    return switch (name) {
      case "view" -> view(past, target.complete(frame), query);
      case "timeline" -> past.lanes(query.number("from"), query.number("to"));
      case "chart" -> chart(track(past, query).outline, query);
      case "search" -> search(past, frame, query);
      case "explain" -> {
        Track track = track(past, query);
        int event = query.index("event", track.outline.events());
        yield target.ask(frame, track.key, watch -> machine(watch, query).explain(event));
      }
      case "members" -> {
        Track track = track(past, query);
        int state = query.index("state", track.outline.states());
        yield target.ask(frame, track.key, watch -> crowd(watch).members(state));
      }
      default -> throw new Refusal(Refusal.NOT_FOUND, "There is no such page");
    };
  }

  Object post(String name, Query query) {
    switch (name) {
      case "pause" -> controls.pauseAfter(0);
      case "step" -> controls.pauseAfter(1);
      case "resume" -> controls.resume();
      case "breakpoint" -> controls.set(breakpoint(query), query.flag("on"));
      case "send" -> {
        Track track = track(new Past(target.frames()), query);
        int event = query.index("event", track.outline.events());
        return target.change(track.key, watch -> machine(watch, query).send(event));
      }
      default -> throw new Refusal(Refusal.NOT_FOUND, "There is no such command");
    }
    return true;
  }

  private Map<String, Object> view(Past past, Frame frame, Query query) {
    Map<String, Object> view = new HashMap<>();
    view.put("replay", target instanceof RecordedGame);
    view.put("recorded", frame.recorded());
    view.put("warning", target.warning());
    view.put("paused", controls.isPaused());
    view.put("stoppedBy", controls.stoppedBy());
    view.put("breakpoints", controls.breakpoints());
    view.put("first", past.first());
    view.put("last", past.last());
    view.put("tick", frame.tick());
    view.put("values", frame.values());
    view.put("machines", Lists.transform(frame.readings(), Api::heading));
    past.track(query.text("machine"))
        .or(() -> frame.readings().stream().findFirst().map(Reading::track))
        .ifPresent(track -> view.put("machine", machineView(past, frame, track, query)));
    return view;
  }

  private static Map<String, Object> heading(Reading reading) {
    Track track = reading.track();
    return ImmutableMap.of("key", track.key, "name", track.name, "summary", reading.summary());
  }

  private Map<String, Object> machineView(Past past, Frame frame, Track track, Query query) {
    Map<String, Object> view = new HashMap<>();
    Optional<Reading> reading = frame.find(track.key);
    boolean livePast = target instanceof LiveGame && frame.tick() != past.last();
    if (track.crowd && query.has("member") && livePast) {
      view.put("memberProblem", "A member has no past. Go back to now to see it.");
    } else if (track.crowd && query.has("member")) {
      try {
        reading = Optional.of(
            target.ask(frame, track.key, watch -> machine(watch, query).read()));
      } catch (Refusal refusal) {
        view.put("memberProblem", String.valueOf(refusal.getMessage()));
      }
    }
    view.put("key", track.key);
    view.put("name", track.name);
    view.put("crowd", track.crowd);
    view.put("running", reading.isPresent());
    view.put("active", reading.map(Reading::active).orElse(List.of()));
    view.put("clocks", reading.map(Reading::clocks).orElse(List.of()));
    view.put("counts", reading.map(Reading::counts).orElse(List.of()));
    view.put("taken", reading.isPresent() ? past.justTaken(track, frame.tick()) : List.of());
    view.put("log", past.log(track, frame.tick(), query.list("log")));
    view.put("heat", query.flag("heat") ? past.heat(track, frame.tick()) : List.of());
    return view;
  }

  private static Map<String, Object> chart(Outline outline, Query query) {
    Set<Integer> folded = Set.copyOf(query.indices("folded", outline.states()));
    return ImmutableMap.of(
        "outline", outline, "svg", SvgWriter.write(new Drawing(outline, Outline.NONE, folded), ""));
  }

  /** Finds the nearest breakpoint, entry of a state, or change of state. */
  private Map<String, Object> search(Past past, Frame from, Query query) {
    Set<Breakpoint> wanted = switch (query.text("for")) {
      case "breakpoint" -> Set.copyOf(controls.breakpoints());
      case "note" -> Set.of(breakpoint(query));
      default -> Set.of();
    };
    Predicate<Frame> test = frame -> Controls.hit(frame, wanted).isPresent();
    if (query.text("for").equals("change")) {
      Track track = track(past, query);
      test = frame ->
          Past.notesIn(frame, track).stream().anyMatch(note -> note.kind() == Note.Kind.ENTERED);
    }
    return past.search(from.tick(), query.flag("forwards"), test)
        .map(found -> Map.<String, Object>of(
            "tick", found.tick(), "cause", Controls.hit(found, wanted).orElse("")))
        .orElse(Map.of());
  }

  private Breakpoint breakpoint(Query query) {
    Note.Kind kind = query.has("state") ? Note.Kind.ENTERED : Note.Kind.TAKEN;
    String place = query.has("state") ? "state" : "transition";
    // One that is set must stay removable after its machine has left the history.
    for (Breakpoint set : controls.breakpoints()) {
      if (set.key().equals(query.text("machine"))
          && set.note().kind() == kind
          && set.note().index() == query.number(place)) {
        return set;
      }
    }
    Track track = track(new Past(target.frames()), query);
    List<?> choices = query.has("state") ? track.outline.states() : track.outline.transitions();
    return new Breakpoint(track.key, Note.of(kind, query.index(place, choices)));
  }

  private static Track track(Past past, Query query) {
    return past.track(query.text("machine"))
        .orElseThrow(() -> new Refusal(Refusal.NOT_FOUND, "This machine is no longer known"));
  }

  private static MachineWatch<?, ?> machine(Watch watch, Query query) {
    return watch instanceof MachineWatch<?, ?> machine
        ? machine
        : crowd(watch).member(query.number("member"));
  }

  private static CrowdWatch<?, ?> crowd(Watch watch) {
    if (watch instanceof CrowdWatch<?, ?> crowd) {
      return crowd;
    }
    throw new Refusal(Refusal.BAD_REQUEST, "This is a machine, not a crowd");
  }
}

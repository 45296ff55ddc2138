package dev.tickstate.debugger;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.tickstate.debugger.Target.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Answers the page's requests with what {@link Json} can write. It runs on the server's threads.
 */
final class Api {
  private static final int USUAL_LOG_LINES = 120;
  private static final int USUAL_MEMBERS = 24;
  private static final long SILENT_REFRESH_NANOS = 500_000_000;

  private record Match(String machine, String state) {}

  private final Target target;
  private final Controls controls;

  private volatile Optional<Editor> editor = Optional.empty();

  Api(Target target, Controls controls) {
    this.target = target;
    this.controls = controls;
  }

  void edit(Editor files) {
    editor = Optional.of(files);
    controls.touch();
  }

  /** Returns a text that changes whenever a page has something new to show. */
  String revision() {
    // A silent game announces nothing, though its machines may still report.
    return controls.revision()
        + (target.status() == Status.SILENT ? " " + System.nanoTime() / SILENT_REFRESH_NANOS : "");
  }

  Object get(String name, Query query) {
    Past past = new Past(target.frames());
    Frame frame = past.at(query.has("at") ? query.number("at") : past.last());
    return switch (name) {
      case "view" -> view(past, target.complete(frame), query);
      case "timeline" -> past.lanes(query.number("from"), query.number("to"));
      case "summary" ->
        frame.tick() == query.number("at")
            ? frame.find(query.text("machine")).map(frame::summaryOf).orElse("not running")
            : "not kept";
      case "chart" -> chart(past, query);
      case "find" -> find(frame, query.text("text").toLowerCase(Locale.ROOT));
      case "search" -> search(past, frame, query);
      case "explain" -> ask(past, frame, query, watch -> trial(watch, query).explain());
      case "members" ->
        ask(
            past,
            frame,
            query,
            watch -> crowd(watch).members(query.text("state"), query.count("most", USUAL_MEMBERS)));
      default -> throw new Refusal(Refusal.NOT_FOUND, "There is no such page");
    };
  }

  Object post(String name, Query query) {
    switch (name) {
      case "pause" -> controls.pauseAfter(0);
      case "step" -> controls.pauseAfter(query.count("ticks", 1));
      case "resume" -> controls.resume();
      case "breakpoint" -> controls.set(breakpoint(query), query.flag("on"));
      case "follow" -> {
        return follow(query);
      }
      case "send" -> {
        return target.change(query.text("machine"), watch -> trial(watch, query).send());
      }
      case "edit" -> {
        return editor().edit(query);
      }
      case "create" -> {
        return editor().create(query.text("name"), query.text("like"));
      }
      case "stand-in" ->
        editor()
            .answer(
                new StandIns.Answer(query.text("kind"), query.text("name"), query.text("value")));
      case "restart" -> editor().restart();
      default -> throw new Refusal(Refusal.NOT_FOUND, "There is no such command");
    }
    return true;
  }

  private Editor editor() {
    return editor.orElseThrow(() ->
        new Refusal(Refusal.FORBIDDEN, "The game has not handed the debugger its chart files"));
  }

  private Object ask(Past past, Frame frame, Query query, Function<Watch, Object> question) {
    if (target instanceof LiveGame && query.has("at") && frame.tick() != past.last()) {
      throw new Refusal(Refusal.CONFLICT, "This is not kept for past ticks");
    }
    return target.ask(frame, query.text("machine"), question);
  }

  /** Starts or stops following a member of a crowd, and returns its name among the machines. */
  private String follow(Query query) {
    String crowd = query.text("machine");
    long id = query.number("member");
    String name = Track.nameOfMember(crowd, id);
    Controls.Followed member = new Controls.Followed(crowd, Long.toString(id));
    controls.follow(member, query.flag("on"));
    target.followedChanged();
    if (query.flag("on")
        && new Past(target.frames()).track(name, Long.MAX_VALUE).isEmpty()) {
      controls.follow(member, false);
      throw new Refusal(Refusal.NOT_FOUND, crowd + " has no member " + id + " now");
    }
    controls.touch();
    return name;
  }

  private Map<String, Object> view(Past past, Frame frame, Query query) {
    Map<String, Object> view = new HashMap<>();
    view.put("status", target.status());
    view.put("recorded", frame.recorded());
    view.put("read", frame.read());
    view.put("warnings", target.warnings());
    view.put("paused", controls.isPaused());
    view.put(
        "stoppedBy",
        frame.read()
            ? controls.stoppedBy()
            : Breakpoint.firstHit(frame, Set.copyOf(controls.breakpoints())));
    view.put("breakpoints", controls.breakpoints());
    view.put("followed", controls.followed());
    view.put("editor", editor.map(Editor::summary));
    view.put("first", past.first());
    view.put("last", past.last());
    view.put("tick", frame.tick());
    view.put("values", frame.values());
    view.put(
        "machines",
        Lists.transform(
            present(frame),
            one -> ImmutableMap.of(
                "name",
                one.track().name,
                "summary",
                frame.summaryOf(one),
                "files",
                one.track().chart.files)));
    past.track(query.text("machine"), frame.tick())
        .or(() -> frame.readings().stream().findFirst().map(Reading::track))
        .ifPresent(track -> view.put("machine", machineView(past, frame, track, query)));
    return view;
  }

  /** Leaves out a machine that went in this tick and whose name another has taken. */
  private static List<Reading> present(Frame frame) {
    return frame.readings().stream()
        .filter(one -> frame.find(one.track().name).equals(Optional.of(one)))
        .toList();
  }

  private static Map<String, Object> machineView(Past past, Frame frame, Track track, Query query) {
    Map<String, Object> view = new HashMap<>();
    Optional<Reading> reading = frame.find(track);
    boolean traced = reading.isPresent() && !track.crowd;
    view.put("name", track.name);
    view.put("chart", track.chart.id);
    view.put("crowd", track.crowd);
    view.put("running", reading.isPresent());
    view.put("active", reading.map(Reading::active).orElse(List.of()));
    view.put("clocks", reading.map(Reading::clocks).orElse(List.of()));
    view.put("counts", reading.map(Reading::counts).orElse(List.of()));
    view.put("tasks", reading.map(Reading::tasks).orElse(Map.of()));
    view.put("taken", traced ? past.justTaken(track, frame.tick()) : List.of());
    if (!track.crowd) {
      int lines = query.count("lines", USUAL_LOG_LINES);
      view.put("log", past.log(track, frame.tick(), query.list("hide"), lines));
    }
    view.put("heat", query.flag("heat") && traced ? past.heat(track, frame.tick()) : List.of());
    return view;
  }

  private static Map<String, Object> chart(Past past, Query query) {
    Outline outline = past.chart(query.text("id"))
        .orElseThrow(() -> new Refusal(Refusal.NOT_FOUND, "This chart is no longer known"))
        .outline;
    Set<Integer> folded = Set.copyOf(query.indices("folded", outline.states()));
    return ImmutableMap.of(
        "outline",
        outline,
        "svg",
        SvgWriter.write(ElkLayout.place(new Drawing(outline, Outline.NONE, folded)), ""));
  }

  /** Returns the states of all machines whose names hold a text, with exact matches first. */
  private static List<Match> find(Frame frame, String text) {
    List<Match> matches = new ArrayList<>();
    for (Reading reading : present(frame)) {
      for (Outline.State state : reading.track().chart.outline.states()) {
        if (state.name().toLowerCase(Locale.ROOT).contains(text)) {
          matches.add(new Match(reading.track().name, state.name()));
        }
      }
    }
    matches.sort(Comparator.comparing(match -> match.state().length() != text.length()));
    return matches;
  }

  /** Finds the nearest breakpoint, entry of a state, or change of state. */
  private Map<String, Object> search(Past past, Frame from, Query query) {
    Set<Breakpoint> wanted = switch (query.text("for")) {
      case "breakpoint" -> Set.copyOf(controls.breakpoints());
      case "entry" -> Set.of(breakpoint(query));
      default -> Set.of();
    };
    Predicate<Frame> test = frame -> Breakpoint.firstHit(frame, wanted).isPresent();
    if (query.text("for").equals("change")) {
      test = frame -> changesState(past.at(frame.tick() - 1), frame, query.text("machine"));
    }
    return past.search(from.tick(), query.flag("forwards"), test)
        .map(found ->
            Map.<String, Object>of("tick", found.tick(), "hit", Breakpoint.firstHit(found, wanted)))
        .orElse(Map.of());
  }

  private static boolean changesState(Frame before, Frame frame, String machine) {
    Function<Reading, Object> census = reading -> List.of(reading.active(), reading.counts());
    Optional<Reading> reading = frame.find(machine);
    return reading.isPresent()
        && (reading.get().notes().stream().anyMatch(note -> note.kind() == Note.Kind.ENTERED)
            || !before.find(machine).map(census).equals(reading.map(census)));
  }

  private static Breakpoint breakpoint(Query query) {
    boolean entry = !query.has("transition");
    return new Breakpoint(query.text("machine"), entry, query.text(entry ? "state" : "transition"));
  }

  private static Trial<?, ?> trial(Watch watch, Query query) {
    if (watch instanceof MachineWatch<?, ?> machine) {
      return machine.trial(query.text("event"), query.text("type"), query.text("payload"));
    }
    throw new Refusal(Refusal.BAD_REQUEST, "This is a crowd; follow one of its members");
  }

  private static CrowdWatch<?, ?> crowd(Watch watch) {
    if (watch instanceof CrowdWatch<?, ?> crowd) {
      return crowd;
    }
    throw new Refusal(Refusal.BAD_REQUEST, "This is a machine, not a crowd");
  }
}

package dev.tickstate.fsm.files;

import dev.tickstate.fsm.yaml.Place;
import dev.tickstate.fsm.yaml.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Where a chart sends and hears events, to find the misspelt ones once all are known. */
final class EventUses {
  private record Use(String name, Place place, Document document) {}

  private final Ids ids;
  private final Set<Use> heard = new LinkedHashSet<>();
  private final Set<Use> sentByActions = new LinkedHashSet<>();
  private final Set<String> sent = new HashSet<>();

  EventUses(Ids ids) {
    this.ids = ids;
  }

  Object hear(String name, Place place, Document document) {
    heard.add(new Use(name, place, document));
    return ids.of(name, place);
  }

  Object send(String name, Place place, Document document) {
    sentByActions.add(new Use(name, place, document));
    return sendByTimer(name, place);
  }

  /** The chart's own checks tell whether a timer's event is heard. */
  Object sendByTimer(String name, Place place) {
    sent.add(name);
    return ids.of(name, place);
  }

  void check(Reading reading) {
    Set<String> ofGame = new HashSet<>(reading.vocabulary.listedEvents());
    Map<Document, Set<String>> ofFiles = new HashMap<>();
    Map<String, String> spellings = new HashMap<>();
    Set<Object> heardIds = new HashSet<>();
    for (Use use : heard) {
      heardIds.add(ids.of(use.name, use.place));
      require(use, ofFiles.computeIfAbsent(use.document, EventUses::listedIn));
      if (ids.areStrings()) {
        require(use, ofGame);
        warnOfSlips(reading, use, spellings);
      }
    }
    for (Use use : sentByActions) {
      if (!heardIds.contains(ids.of(use.name, use.place))) {
        reading.warn(use.place, "nothing in the chart takes the event " + Unknown.quoted(use.name));
      }
    }
  }

  private static Set<String> listedIn(Document document) {
    return new HashSet<>(document.fields.get("events", Values::names, new ArrayList<>()));
  }

  private void require(Use use, Set<String> listed) {
    if (!listed.isEmpty() && !listed.contains(use.name) && !sent.contains(use.name)) {
      Set<String> known = new TreeSet<>(listed);
      known.addAll(sent);
      throw Unknown.error(use.place, "event", use.name, List.copyOf(known));
    }
  }

  private static void warnOfSlips(Reading reading, Use use, Map<String, String> spellings) {
    String first = spellings.computeIfAbsent(use.name.toLowerCase(Locale.ROOT), any -> use.name);
    if (!first.equals(use.name)) {
      reading.warn(
          use.place,
          Unknown.quoted(use.name) + " and " + Unknown.quoted(first) + " are different events");
    } else if (use.name.contains(",")) {
      reading.warn(
          use.place, Unknown.quoted(use.name) + " is one event; put several in square brackets");
    }
  }
}

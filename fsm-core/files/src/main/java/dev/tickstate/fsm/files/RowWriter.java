package dev.tickstate.fsm.files;

import static dev.tickstate.fsm.files.ChartFileKind.placeOf;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.RowBuilder;
import dev.tickstate.fsm.yaml.Fields;
import dev.tickstate.fsm.yaml.Value;
import dev.tickstate.fsm.yaml.Values;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Writes one row of a file to a builder. */
final class RowWriter {
  static final List<String> KEYS = List.of(
      "from",
      "join",
      "on",
      "after",
      "every",
      "outcome",
      "when",
      "as_soon_as",
      "while_in",
      "weight",
      "score",
      "run",
      "send",
      "local",
      "to",
      "stay");

  private enum Outcome {
    SUCCESS,
    FAILURE,
    DONE
  }

  private final Scope scope;
  private final StateNames states;
  private final Value written;
  private final Fields fields;

  RowWriter(Scope scope, StateNames states, Value written) {
    this.scope = scope;
    this.states = states;
    this.written = written;
    this.fields = Document.filled(written, "a row", KEYS);
  }

  void writeTo(ChartBuilder<Object, Object, Object> chart) {
    chart.at(placeOf(written));
    if (fields.find("join").isPresent()) {
      writeJoin(chart);
    } else if (fields.list("outcome").isEmpty()) {
      writeRow(chart, fields.find("outcome").orElse(written));
    } else {
      // A transition has one outcome, so a list of them makes several.
      fields.list("outcome").forEach(outcome -> writeRow(chart, outcome));
    }
  }

  /** Writes the transitions for one outcome, which a row with another trigger ignores. */
  private void writeRow(ChartBuilder<Object, Object, Object> chart, Value outcome) {
    long before = scope.reading.spent();
    List<Object> sources = states.idsOf(fields.require("from"));
    RowBuilder<Object, Object, Object> row = chart.from(sources);
    String trigger = oneOf("on", "after", "every", "outcome").orElse("");
    addTrigger(row, trigger, outcome);
    // A row without a trigger can follow a choice or an entry, and then sees that event's payload.
    boolean hasPayload = trigger.isEmpty() || trigger.equals("on");
    addConditions(row, trigger, hasPayload);
    oneOf("weight", "score").ifPresent(key -> addRating(row, key));
    Actions actions = new Actions(row::run, row::run, hasPayload ? row::run : null, row::send);
    fields.texts("run").forEach(action -> actions.add(action, scope));
    fields.list("send").forEach(event -> row.send(scope.sent(event)));
    finish(row);
    int events = fields.list("on").size();
    long each = Math.max(1, scope.reading.spent() - before - events + 1);
    scope.reading.spend(each * sources.size() * Math.max(1, events) - each + 1, written);
  }

  private void writeJoin(ChartBuilder<Object, Object, Object> chart) {
    for (String key : KEYS) {
      if (!key.equals("join") && !key.equals("to") && fields.find(key).isPresent()) {
        throw fields
            .placeOf(key)
            .error("a row with 'join' has only 'to'; put '" + key + "' on the join's own row");
      }
    }
    List<Object> sources = states.idsOf(fields.require("join"));
    Value join = fields.require("to");
    states.state(join);
    scope.reading.spend(sources.size(), written);
    chart.join(states.idsOf(join).get(0), sources.toArray());
  }

  /** Returns which of some properties it has, refusing more than one. */
  private Optional<String> oneOf(String... keys) {
    List<String> given =
        List.of(keys).stream().filter(key -> fields.find(key).isPresent()).toList();
    if (given.size() > 1) {
      throw fields
          .placeOf(given.get(1))
          .error("a row cannot have both '" + given.get(0) + "' and '" + given.get(1)
              + "'; write a row for each");
    }
    return given.stream().findFirst();
  }

  private void addTrigger(RowBuilder<Object, Object, Object> row, String key, Value outcome) {
    switch (key) {
      case "on" -> addEvents(row);
      case "after", "every" -> addTimer(row, key);
      case "outcome" -> {
        switch (Values.constant(outcome, Outcome.class)) {
          case SUCCESS -> row.onSuccess();
          case FAILURE -> row.onFailure();
          case DONE -> row.onDone();
        }
      }
      default -> {}
    }
  }

  private void addEvents(RowBuilder<Object, Object, Object> row) {
    List<Value> events = fields.list("on");
    if (events.isEmpty()) {
      throw Values.expected("an event", fields.require("on"));
    }
    row.on(events.stream().map(scope::heard).toArray());
    for (Value event : events) {
      String name = Values.name(event).toLowerCase(Locale.ROOT);
      if ((name.equals("success") || name.equals("failure")) && leavesATask()) {
        scope.reading.warn(
            event.place(),
            "this waits for an event; for the end of the task, write 'outcome: " + name + "'");
      }
    }
  }

  private boolean leavesATask() {
    return fields.list("from").stream()
        .anyMatch(source -> states.state(source).fields().find("does").isPresent());
  }

  private void addTimer(RowBuilder<Object, Object, Object> row, String key) {
    boolean repeats = key.equals("every");
    Amount delay = Amount.ticks(fields.require(key), scope, 1);
    if (delay instanceof Amount.Fixed fixed) {
      if (repeats) {
        row.every((int) fixed.value());
      } else {
        row.after((int) fixed.value());
      }
    } else {
      Amount.Computed computed = Amount.Computed.of(delay);
      if (repeats) {
        row.every(computed.name(), computed.rounded());
      } else {
        row.after(computed.name(), computed.rounded());
      }
    }
  }

  private void addConditions(
      RowBuilder<Object, Object, Object> row, String trigger, boolean hasPayload) {
    boolean waits = oneOf("when", "as_soon_as").orElse("").equals("as_soon_as");
    if (waits && !trigger.equals("after") && !trigger.equals("every")) {
      throw fields.placeOf("as_soon_as").error("'as_soon_as' goes with 'after'; write 'when' here");
    }
    List<Value> items = fields.list(waits ? "as_soon_as" : "when");
    if (waits && items.stream().allMatch(item -> item instanceof Value.Mapping)) {
      throw fields
          .placeOf("as_soon_as")
          .error("this needs a condition; to wait for 'while_in' alone, write 'as_soon_as: true'");
    }
    for (Value item : items) {
      if (item instanceof Value.Mapping) {
        addWhileIn(row, new Fields(item, "a condition", List.of("while_in")).require("while_in"));
        continue;
      }
      Guard whole =
          hasPayload ? GuardReader.read(item, scope) : GuardReader.readWithoutPayload(item, scope);
      for (Guard part : whole.requirements()) {
        Class<?> payloadType = part.payloadType();
        if (payloadType != null) {
          row.when(part.name(), payloadType, part.onPayload());
        } else if (waits) {
          row.asSoonAs(part.name(), part.onContext());
        } else {
          row.when(part.name(), part.onContext());
        }
      }
    }
    fields.find("while_in").ifPresent(names -> addWhileIn(row, names));
  }

  private void addWhileIn(RowBuilder<Object, Object, Object> row, Value names) {
    List<Object> ids = states.idsOf(names);
    scope.reading.spend(ids.size(), names);
    row.whileIn(ids.toArray());
  }

  private void addRating(RowBuilder<Object, Object, Object> row, String key) {
    boolean score = key.equals("score");
    Amount amount = Amount.read(fields.require(key), scope);
    if (amount instanceof Amount.Computed computed) {
      if (score) {
        row.score(computed.name(), computed.number());
      } else {
        row.weight(computed.name(), computed.number());
      }
    } else if (score) {
      row.score(((Amount.Fixed) amount).value());
    } else {
      row.weight(((Amount.Fixed) amount).value());
    }
  }

  private void finish(RowBuilder<Object, Object, Object> row) {
    boolean stays = fields.get("stay", Values::flag, false);
    boolean local = fields.get("local", Values::flag, false);
    if (stays == fields.find("to").isPresent()) {
      throw written
          .place()
          .error(
              stays
                  ? "a row cannot have both 'to' and 'stay'; keep one"
                  : "a row needs 'to', or 'stay: true' if it only runs actions");
    } else if (stays && local) {
      throw fields.placeOf("local").error("'local' goes with 'to'; keep it or 'stay'");
    } else if (stays) {
      row.stay();
    } else {
      (local ? row.local() : row).toAll(states.idsOf(fields.require("to")));
    }
  }
}

package dev.tickstate.fsm.files;

import dev.tickstate.fsm.files.Word.Kind;
import dev.tickstate.fsm.yaml.Place;
import dev.tickstate.fsm.yaml.Spelling;
import dev.tickstate.fsm.yaml.Value;
import dev.tickstate.fsm.yaml.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What names mean in one file at one mount: its constants first, and then the game's words. */
final class Scope {
  /** A constant's value, with the scope in which its own names are looked up. */
  record Constant(Value value, Scope scope) {}

  /** Past this many constants, comparing each with every made-up number would take too long. */
  private static final int MOST_COMPARED = 200;

  final Reading reading;
  final Document document;
  private final Map<String, Constant> constants = new LinkedHashMap<>();
  private final Set<String> used = new HashSet<>();

  private Scope(Reading reading, Document document) {
    this.reading = reading;
    this.document = document;
  }

  static Scope outermost(Reading reading, Document document) {
    Scope scope = new Scope(reading, document);
    reading.scopes.add(scope);
    // Constants do not see each other, so that `strike: strike` names the game's action.
    Scope gameOnly = new Scope(reading, document);
    Document.named(document.fields, "constants").forEach((name, member) -> {
      reading.spend(1, member.key());
      checkValue(document.fields.require("constants"), member);
      if (!Word.isName(name)) {
        throw member
            .key()
            .place()
            .error("a constant's name is made of letters, digits and '_', such as "
                + Unknown.quoted(Word.spell(name)));
      }
      scope.constants.put(name, new Constant(member.value(), gameOnly));
    });
    return scope;
  }

  /** Returns the scope of a file that this one mounts. */
  Scope of(Document.Mount mount) {
    Scope inner = outermost(reading, reading.library.mounted(mount));
    Value with =
        new Value.Mapping(mount.written().place(), List.copyOf(mount.with().values()));
    mount.with().forEach((name, member) -> {
      checkValue(with, member);
      if (!inner.constants.containsKey(name)) {
        throw Unknown.error(
            member.key().place(), "constant of " + mount.file(), name, inner.constants.keySet());
      }
      inner.constants.put(name, new Constant(member.value(), this));
    });
    return inner;
  }

  private static void checkValue(Value mapping, Value.Member member) {
    if (!(member.value() instanceof Value.Scalar) || Values.isEmpty(member.value())) {
      Values.refuseCutAtComma((Value.Mapping) mapping, member);
      throw Values.expected("a number or a word", member.value());
    }
  }

  @Nullable
  Constant constant(String name) {
    Constant found = constants.get(name);
    if (found != null) {
      used.add(name);
    }
    return found;
  }

  /** Follows a value that is only a constant's name to where it is given. */
  Constant follow(Value value) {
    Constant named =
        value instanceof Value.Scalar scalar ? constant(scalar.text().strip()) : null;
    return named == null ? new Constant(value, this) : named.scope.follow(named.value);
  }

  /** Returns one of the game's words, or refuses the name. */
  Word word(Kind kind, String name, Place place) {
    Word word = reading.vocabulary.find(kind, name);
    return word != null ? word : madeUp(kind, name, name, place);
  }

  /** Returns what a stand-in has for a name that the vocabulary lacks, or else refuses it. */
  Word madeUp(Kind kind, String name, String call, Place place) {
    if (!reading.vocabulary.isStandIn()) {
      throw unknown(List.of(kind), name, place, List.of());
    }
    // Only the game could tell, but a constant that is nearly the same is a strong hint.
    if (constants.size() <= MOST_COMPARED && kind == Kind.NUMBER) {
      Spelling.near(name, constants.keySet())
          .ifPresent(near -> reading.warn(
              place,
              Unknown.quoted(name) + " is taken for a number of the game's; "
                  + Spelling.offer(near)));
    }
    return reading.vocabulary.makeUp(kind, call);
  }

  RuntimeException unknown(List<Kind> kinds, String name, Place place, List<String> others) {
    String wanted = kinds.get(0).noun();
    List<String> known = new ArrayList<>(others);
    for (Kind kind : Kind.values()) {
      if (kinds.contains(kind)) {
        known.addAll(reading.vocabulary.names(kind));
      } else if (reading.vocabulary.find(kind, name) != null) {
        return place.error(Unknown.quoted(name) + " is one of the game's " + kind.noun()
            + "s, but this needs one of its " + wanted + "s" + adviceFor(kind, name));
      }
    }
    if (!constants.containsKey(name)
        && Document.named(document.fields, "constants").containsKey(name)) {
      return place.error("a constant cannot name another of its file; write the value here");
    }
    known.addAll(constants.keySet());
    return Unknown.error(place, wanted, name, known);
  }

  /** Returns the error for a name where only a number or a constant will do. */
  RuntimeException notFixed(Value.Scalar name) {
    return name.place()
        .error("this needs a number or a constant, and there is no constant " + Values.quoted(name)
            + Spelling.nearest(name.text(), constants.keySet())
                .map(nearest -> "; " + Spelling.offer(nearest))
                .orElse(""));
  }

  private static String adviceFor(Kind kind, String name) {
    return switch (kind) {
      case NUMBER -> "; a number is compared, as in '" + name + " > 0'";
      case TASK -> "; a task goes under a state's 'does'";
      case CONDITION -> "; a condition goes under 'when'";
      case ACTION -> "";
    };
  }

  /** Call it last: a mounted file reads the constants of its host. */
  void warnOfUnusedConstants() {
    Document.named(document.fields, "constants").forEach((name, member) -> {
      if (!used.contains(name)) {
        reading.warn(member.key().place(), "nothing uses the constant " + Unknown.quoted(name));
      }
    });
  }

  Object heard(Value event) {
    reading.spend(1, event);
    return reading.events.hear(Values.name(event), event.place(), document);
  }

  Object sent(Value event) {
    reading.spend(1, event);
    return reading.events.send(Values.name(event), event.place(), document);
  }
}

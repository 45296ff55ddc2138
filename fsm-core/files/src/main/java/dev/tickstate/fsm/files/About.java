package dev.tickstate.fsm.files;

import dev.tickstate.fsm.yaml.Value;
import dev.tickstate.fsm.yaml.Values;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads what a file says about its character, as the types that the vocabulary asks for. */
final class About {
  private About() {}

  static boolean canHold(Class<?> type) {
    return type == String.class
        || type == Integer.class
        || type == Double.class
        || type == Boolean.class
        || type.isEnum();
  }

  static Map<String, Object> read(Document document, Vocabulary<?> words) {
    Map<String, Class<?>> types = words.facts();
    Map<String, Object> facts = new LinkedHashMap<>();
    Document.named(document.fields, "about").forEach((name, member) -> {
      Class<?> type = types.get(name);
      if (type == null && !words.isStandIn()) {
        throw Unknown.error(member.key().place(), "fact", name, types.keySet());
      }
      facts.put(name, convert(member.value(), type == null ? String.class : type));
    });
    return Collections.unmodifiableMap(facts);
  }

  private static Object convert(Value given, Class<?> type) {
    if (type.isEnum()) {
      return new Ids(type).of(Values.name(given), given.place());
    } else if (type == Boolean.class) {
      return Values.flag(given);
    } else if (type == Integer.class) {
      return Values.whole(given);
    } else if (type == Double.class) {
      return Values.number(given);
    }
    return Values.text(given);
  }
}

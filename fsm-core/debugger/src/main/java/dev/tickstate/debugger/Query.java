package dev.tickstate.debugger;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.primitives.Longs;
import java.net.URI;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The parameters in a request's address and form. */
final class Query {
  private static final int MAX_COUNT = 1_000_000;

  private final Map<String, String> values = new HashMap<>();

  Query(URI address, String form) {
    String pairs = Objects.toString(address.getRawQuery(), "") + "&" + form;
    for (String pair : Splitter.on('&').split(pairs)) {
      int sign = pair.indexOf('=');
      if (sign > 0) {
        values.put(pair.substring(0, sign), URLDecoder.decode(pair.substring(sign + 1), UTF_8));
      }
    }
  }

  boolean has(String name) {
    return !text(name).isEmpty();
  }

  /** Returns a parameter, or an empty text if it is missing. */
  String text(String name) {
    return values.getOrDefault(name, "");
  }

  boolean flag(String name) {
    return text(name).equals("true");
  }

  List<String> list(String name) {
    return Splitter.on(',').omitEmptyStrings().splitToList(text(name));
  }

  long number(String name) {
    return parse(name, text(name));
  }

  /** Returns how many items of a list the page asks for, which is {@code usual} if it does not. */
  int count(String name, int usual) {
    return has(name) ? (int) Longs.constrainToRange(number(name), 1, MAX_COUNT) : usual;
  }

  /** Returns a parameter that lists places in a list. */
  List<Integer> indices(String name, List<?> list) {
    return list(name).stream().map(each -> checkIndex(name, each, list)).toList();
  }

  private static int checkIndex(String name, String text, List<?> list) {
    long index = parse(name, text);
    if (index < 0 || index >= list.size()) {
      throw new Refusal(Refusal.BAD_REQUEST, name + " must be from 0 to " + (list.size() - 1));
    }
    return (int) index;
  }

  private static long parse(String name, String text) {
    Long number = Longs.tryParse(text);
    if (number == null) {
      throw new Refusal(Refusal.BAD_REQUEST, name + " must be a whole number");
    }
    return number;
  }
}

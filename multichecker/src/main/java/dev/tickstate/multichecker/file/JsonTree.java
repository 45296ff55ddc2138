package dev.tickstate.multichecker.file;

import dev.tickstate.fsm.yaml.Place;
import dev.tickstate.fsm.yaml.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Reads JSON, with the comments and trailing commas that people type, into values. */
final class JsonTree {
  private static final JsonFactory JSON = JsonFactory.builder()
      .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
      .build();

  private final Place file;
  private final JsonParser parser;

  private JsonTree(Place file, JsonParser parser) {
    this.file = file;
    this.parser = parser;
  }

  /** Returns the top-level values. */
  static List<Value> read(Place file, String text) {
    try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), text)) {
      List<Value> values = new ArrayList<>();
      while (parser.nextToken() != null) {
        values.add(new JsonTree(file, parser).value(1));
      }
      return values;
    } catch (JacksonException e) {
      TokenStreamLocation at = Objects.requireNonNullElse(e.getLocation(), TokenStreamLocation.NA);
      String cause = e.getOriginalMessage()
          .replaceAll("(?s)\\[Source: .*?; (line.*?)]", "$1")
          .replaceFirst(": enable `.*", "");
      throw file.at(Math.max(0, at.getLineNr()), Math.max(0, at.getColumnNr()))
          .error("it is not valid JSON: " + cause, e);
    }
  }

  private Value value(int depth) {
    Place place = place();
    place.checkDepth(depth);
    if (parser.currentToken() == JsonToken.START_ARRAY) {
      List<Value> items = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        items.add(value(depth + 1));
      }
      return new Value.Sequence(place, items);
    }
    if (parser.currentToken() == JsonToken.START_OBJECT) {
      List<Value.Member> members = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_OBJECT) {
        var key = new Value.Scalar(place(), parser.currentName(), -1);
        parser.nextToken();
        members.add(new Value.Member(key, value(depth + 1)));
      }
      return new Value.Mapping(place, members);
    }
    String text = parser.currentToken() == JsonToken.VALUE_NULL ? "" : parser.getString();
    boolean verbatim = parser.currentLocation().getColumnNr() - place.column() == text.length() + 2;
    return new Value.Scalar(place, text, verbatim ? 1 : -1);
  }

  private Place place() {
    TokenStreamLocation at = parser.currentTokenLocation();
    return file.at(at.getLineNr(), at.getColumnNr());
  }
}

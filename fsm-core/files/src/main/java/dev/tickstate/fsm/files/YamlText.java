package dev.tickstate.fsm.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.StreamDataWriter;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.emitter.Emitter;
import org.snakeyaml.engine.v2.events.DocumentEndEvent;
import org.snakeyaml.engine.v2.events.DocumentStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ImplicitTuple;
import org.snakeyaml.engine.v2.events.MappingEndEvent;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceEndEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;
import org.snakeyaml.engine.v2.events.StreamEndEvent;
import org.snakeyaml.engine.v2.events.StreamStartEvent;

/** Writes maps, lists and strings as YAML, with each short part on one line. */
final class YamlText {
  private static final int LONGEST_INLINE = 90;

  /** Texts that YAML reads as something else unless they are in quotes. */
  private static final Set<String> SPECIAL = Set.of("null", "Null", "NULL", "~", "<<");

  private record Output(StringBuilder text) implements StreamDataWriter {
    @Override
    public void write(String part) {
      text.append(part);
    }

    @Override
    public void write(String part, int offset, int length) {
      text.append(part, offset, offset + length);
    }
  }

  private final List<Event> events = new ArrayList<>();

  private YamlText() {}

  static String of(Map<String, Object> document) {
    YamlText text = new YamlText();
    text.events.add(new StreamStartEvent());
    text.events.add(new DocumentStartEvent(false, Optional.empty(), Map.of()));
    text.add(document, 0);
    text.events.add(new DocumentEndEvent(false));
    text.events.add(new StreamEndEvent());
    DumpSettings settings = DumpSettings.builder()
        .setSplitLines(false)
        .setIndicatorIndent(2)
        .setIndentWithIndicator(true)
        .build();
    Output output = new Output(new StringBuilder());
    text.events.forEach(new Emitter(settings, output)::emit);
    return output.text.toString();
  }

  private void add(Object part, int depth) {
    boolean inline = depth > 1 && roomLeft(part, LONGEST_INLINE) >= 0;
    FlowStyle style = inline ? FlowStyle.FLOW : FlowStyle.BLOCK;
    if (part instanceof Map<?, ?> map) {
      events.add(new MappingStartEvent(Optional.empty(), Optional.empty(), true, style));
      map.forEach((key, value) -> {
        add(key, depth + 1);
        add(value, depth + 1);
      });
      events.add(new MappingEndEvent());
    } else if (part instanceof List<?> list) {
      events.add(new SequenceStartEvent(Optional.empty(), Optional.empty(), true, style));
      list.forEach(item -> add(item, depth + 1));
      events.add(new SequenceEndEvent());
    } else {
      String text = part.toString();
      boolean quoted = SPECIAL.contains(text) || text.contains("\n");
      events.add(new ScalarEvent(
          Optional.empty(),
          Optional.empty(),
          new ImplicitTuple(true, true),
          text,
          quoted ? ScalarStyle.DOUBLE_QUOTED : ScalarStyle.PLAIN));
    }
  }

  /** Returns the columns that are left after a part, or less than 0 as soon as it does not fit. */
  private static int roomLeft(Object part, int room) {
    if (part instanceof Map<?, ?> map) {
      return roomLeft(new ArrayList<>(map.values()), roomLeft(new ArrayList<>(map.keySet()), room));
    } else if (part instanceof List<?> list) {
      int left = room - 2;
      for (int i = 0; i < list.size() && left >= 0; i++) {
        left = roomLeft(list.get(i), left);
      }
      return left;
    }
    return room - part.toString().length() - 2;
  }
}

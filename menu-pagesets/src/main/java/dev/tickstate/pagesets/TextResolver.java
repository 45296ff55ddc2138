package dev.tickstate.pagesets;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Command;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.Device;
import dev.tickstate.fsm.menu.StyledText;
import dev.tickstate.fsm.menu.StyledText.Span;
import dev.tickstate.fsm.text.Theme.Role;
import dev.tickstate.fsm.text.Translator;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** Works out text for one language, set of bindings and device. */
record TextResolver(Translator translator, Bindings bindings, Device device) {
  // Styled arguments cross the translator as noncharacters, which no real text holds.
  private static final char FIRST_MARK = 0xFDD0;
  private static final int MARKS = 32;

  StyledText styled(Text text, Role usual) {
    List<Span> spans = new ArrayList<>();
    resolve(text, new Text.Look(usual, OptionalInt.empty(), false), spans);
    return new StyledText(spans);
  }

  String plain(Phrase phrase) {
    return styled(phrase.text(), Role.BODY).plain();
  }

  Optional<String> glyph(Command command) {
    return bindings.glyph(command, device);
  }

  private void resolve(Text text, Text.Look outer, List<Span> spans) {
    Text.Look look = text.look().inside(outer);
    if (text.source() instanceof Text.Keyed keyed) {
      translate(keyed, look, spans);
    } else if (text.source() instanceof Text.Literal literal) {
      add(literal.text(), look, spans);
    } else if (text.source() instanceof Text.Glyph glyph) {
      add(anyGlyph(glyph.command(), requireNonNullElse(glyph.bindings(), bindings)), look, spans);
    } else if (text.source() instanceof Text.Controls listed) {
      String labels = listed.controls().get().stream()
          .filter(control -> !listed.ofLastDevice() || control.device() == device)
          .map(bindings::label)
          .collect(Collectors.joining("  "));
      add(labels.isEmpty() ? plain(Phrase.UNBOUND) : labels, look, spans);
    } else if (text.source() instanceof Text.Live live) {
      resolve(live.supplier().get(), look, spans);
    } else {
      ((Text.Joined) text.source()).parts().forEach(part -> resolve(part, look, spans));
    }
  }

  private String anyGlyph(Command command, Bindings source) {
    List<Control> controls = source.controlsOf(command);
    return controls.stream()
        .filter(control -> control.device() == device)
        .findFirst()
        .or(() -> controls.stream().findFirst())
        .map(control -> label(control, source))
        .orElse(command.name());
  }

  /** A game's own bindings seldom carry the host's labels; those of the input always do. */
  private String label(Control control, Bindings source) {
    String own = source.label(control);
    return own.equals(control.glyph()) ? bindings.label(control) : own;
  }

  private void translate(Text.Keyed keyed, Text.Look look, List<Span> spans) {
    List<Text> styled = new ArrayList<>();
    Object[] arguments = keyed.arguments().toArray();
    for (int i = 0; i < arguments.length; i++) {
      if (arguments[i] instanceof Text part) {
        arguments[i] = styled.size() < MARKS
            ? String.valueOf((char) (FIRST_MARK + styled.size()))
            : styled(part, Role.BODY).plain();
        styled.add(part);
      }
    }
    String text = translator.translate(keyed.key(), arguments);
    if (text.equals(keyed.key())) {
      text = Phrase.withKey(text).map(Phrase::english).orElse(text);
    }
    int start = 0;
    for (int i = 0; i < text.length(); i++) {
      int mark = text.charAt(i) - FIRST_MARK;
      if (mark >= 0 && mark < Math.min(MARKS, styled.size())) {
        add(text.substring(start, i), look, spans);
        resolve(styled.get(mark), look, spans);
        start = i + 1;
      }
    }
    add(text.substring(start), look, spans);
  }

  private static void add(String text, Text.Look look, List<Span> spans) {
    if (!text.isEmpty()) {
      spans.add(new Span(text, requireNonNull(look.role()), look.color(), look.blinks()));
    }
  }
}

package dev.tickstate.fsm.gdx;

import com.badlogic.gdx.graphics.g2d.BitmapFont;
import dev.tickstate.fsm.menu.StyledText;
import dev.tickstate.fsm.menu.StyledText.Span;
import dev.tickstate.fsm.text.TextLayout;
import java.util.ArrayList;
import java.util.List;

/** Measures and breaks styled text in one font, with stand-ins for characters that it lacks. */
record Typesetter(BitmapFont font) {
  /** Text in one style, on one line. */
  record Run(String text, Span style, float width) {}

  record Line(List<Run> runs) {
    float width() {
      return (float) runs.stream().mapToDouble(Run::width).sum();
    }
  }

  /** A text as the font can show it, with the style of each character. */
  private record Letters(String text, List<Span> styles) {}

  float lineHeight() {
    return font.getLineHeight();
  }

  /** Breaks as {@link TextLayout#wrap} does, but by the widths of the font. */
  List<Line> wrap(StyledText text, float width) {
    Letters letters = letters(text);
    String all = letters.text();
    List<Line> lines = new ArrayList<>();
    int start = 0;
    while (start < all.length()) {
      int paragraphEnd = all.indexOf('\n', start) < 0 ? all.length() : all.indexOf('\n', start);
      int end = fitting(all, start, paragraphEnd, width);
      if (end < paragraphEnd) {
        end = lastBreak(all, start, end);
      }
      lines.add(line(letters, start, end));
      start = end;
      while (start < paragraphEnd && all.charAt(start) == ' ') {
        start++;
      }
      start += start == paragraphEnd ? 1 : 0;
    }
    return lines;
  }

  private static int lastBreak(String text, int start, int limit) {
    for (int end = limit; end > start; end--) {
      if (TextLayout.canBreakBetween(text.charAt(end - 1), text.charAt(end))) {
        return end;
      }
    }
    return Math.max(limit, start + 1);
  }

  /** Returns the text on one line, cut short with dots if it is too wide. */
  Line fit(StyledText text, float width) {
    Letters letters = letters(text);
    String all = letters.text().replace('\n', ' ');
    if (fitting(all, 0, all.length(), width) == all.length()) {
      return line(new Letters(all, letters.styles()), 0, all.length());
    }
    float dots = width("...", 0, 3);
    if (dots > width) {
      return new Line(List.of());
    }
    int end = fitting(all, 0, all.length(), width - dots);
    List<Run> runs =
        new ArrayList<>(line(new Letters(all, letters.styles()), 0, end).runs());
    runs.add(new Run("...", letters.styles().get(Math.max(0, end - 1)), dots));
    return new Line(runs);
  }

  Line whole(StyledText text) {
    return fit(text, Float.MAX_VALUE);
  }

  private Line line(Letters letters, int from, int to) {
    List<Run> runs = new ArrayList<>();
    int start = from;
    for (int i = from + 1; i <= to; i++) {
      Span style = letters.styles().get(start);
      if (i == to || !letters.styles().get(i).equals(style)) {
        runs.add(
            new Run(letters.text().substring(start, i), style, width(letters.text(), start, i)));
        start = i;
      }
    }
    return new Line(runs);
  }

  /** Returns where the characters from {@code from} stop fitting. */
  private int fitting(String text, int from, int to, float width) {
    float used = 0;
    for (int i = from; i < to; i++) {
      used += advance(text, i);
      // The slack absorbs rounding, so that a text always fits in its own measured width.
      if (used > width + lineHeight() / 100) {
        return i;
      }
    }
    return to;
  }

  private float width(String text, int from, int to) {
    float width = 0;
    for (int i = from; i < to; i++) {
      width += advance(text, i);
    }
    return width;
  }

  private float advance(String text, int at) {
    BitmapFont.Glyph glyph = font.getData().getGlyph(text.charAt(at));
    if (glyph == null) {
      return 0;
    }
    int kerning = at + 1 < text.length() ? glyph.getKerning(text.charAt(at + 1)) : 0;
    return (glyph.xadvance + kerning) * font.getScaleX();
  }

  private Letters letters(StyledText text) {
    StringBuilder shown = new StringBuilder();
    List<Span> styles = new ArrayList<>();
    for (Span span : text.spans()) {
      TextLayout.compose(span.text())
          .replace("\r\n", "\n")
          .codePoints()
          .forEach(codePoint -> append(shown, codePoint));
      while (styles.size() < shown.length()) {
        styles.add(span);
      }
    }
    return new Letters(shown.toString(), styles);
  }

  private void append(StringBuilder shown, int codePoint) {
    if (Character.isISOControl(codePoint)) {
      shown.append(codePoint == '\n' ? '\n' : ' ');
    } else if (has(font, codePoint)) {
      shown.append((char) codePoint);
    } else {
      String standIn = standIn(codePoint);
      // A pad's "D↑" becomes "D Up".
      boolean joinsWord = Character.isLetter(standIn.charAt(0))
          && shown.length() > 0
          && Character.isLetter(shown.charAt(shown.length() - 1));
      shown.append(joinsWord ? " " : "").append(standIn);
    }
  }

  static boolean has(BitmapFont font, int codePoint) {
    return codePoint <= Character.MAX_VALUE && font.getData().getGlyph((char) codePoint) != null;
  }

  private static String standIn(int codePoint) {
    return switch (codePoint) {
      case '↑' -> "Up";
      case '↓' -> "Down";
      case '←' -> "Left";
      case '→' -> "Right";
      case '…' -> "...";
      case '‘', '’' -> "'";
      case '“', '”', '„', '«', '»' -> "\"";
      case '–', '—' -> "-";
      case '•' -> "*";
      case '\u00A0', '\u202F' -> " ";
      default -> "?";
    };
  }
}

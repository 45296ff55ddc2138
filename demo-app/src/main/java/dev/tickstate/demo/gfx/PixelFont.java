package dev.tickstate.demo.gfx;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A proportional font whose capitals are seven pixels high. Unknown characters show as "?". */
public final class PixelFont {
  public static final int LINE_HEIGHT = 10;
  private static final int CAP_HEIGHT = 7;
  private static final int ACCENT_ROWS = 2;

  private final Map<Character, Sprite> glyphs = new HashMap<>();
  private final Sprite unknown;

  /** Reads a font file, in which each block's heading lists the characters that it draws. */
  public PixelFont(String file, String text) {
    for (Strip strip : Strip.parse(file, text)) {
      checkArgument(
          strip.heading().length() == strip.frames().size(),
          "%s: %s needs one frame for each character",
          file,
          strip.heading());
      for (int i = 0; i < strip.frames().size(); i++) {
        glyphs.put(strip.heading().charAt(i), strip.frames().get(i));
      }
    }
    glyphs.put(' ', new Sprite(2, 1));
    unknown = requireNonNull(glyphs.get('?'), "the font has no question mark");
  }

  public boolean has(char character) {
    return glyphs.containsKey(character);
  }

  public int width(String text) {
    return Math.max(0, text.chars().map(each -> glyph((char) each).width() + 1).sum() - 1);
  }

  /** Breaks text at spaces into lines no wider than a limit, unless one word is. */
  public List<String> wrap(String text, int limit) {
    List<String> lines = new ArrayList<>();
    String line = "";
    for (String word : Splitter.on(' ').omitEmptyStrings().split(text)) {
      String longer = line.isEmpty() ? word : line + " " + word;
      if (!line.isEmpty() && width(longer) > limit) {
        lines.add(line);
        line = word;
      } else {
        line = longer;
      }
    }
    lines.add(line);
    return lines;
  }

  /** Breaks text into as few lines as {@link #wrap} does, but of about equal width. */
  public List<String> wrapEvenly(String text, int limit) {
    int lines = wrap(text, limit).size();
    int narrowed = Math.min(limit, width(text) / lines);
    while (wrap(text, narrowed).size() > lines) {
      narrowed = Math.min(limit, narrowed + 4);
    }
    return wrap(text, narrowed);
  }

  public void draw(Canvas on, String text, int left, int top, Paint paint) {
    draw(on, text, left, top, 1, paint);
  }

  private void draw(Canvas on, String text, int left, int top, int scale, Paint paint) {
    int at = left;
    for (int i = 0; i < text.length(); i++) {
      Sprite glyph = glyph(text.charAt(i));
      for (int y = 0; y < glyph.height(); y++) {
        for (int x = 0; x < glyph.width(); x++) {
          if (!glyph.isClear(x, y)) {
            on.fill(at + x * scale, top + (y - ACCENT_ROWS) * scale, scale, scale, paint);
          }
        }
      }
      at += (glyph.width() + 1) * scale;
    }
  }

  /** Draws text with a dark outline, which reads on any background. */
  public void label(Canvas on, String text, int left, int top, Paint paint) {
    outline(on, text, left, top, 1);
    draw(on, text, left, top, paint);
  }

  public void centred(Canvas on, String text, int middle, int top, Paint paint) {
    label(on, text, middle - width(text) / 2, top, paint);
  }

  /** Draws enlarged, centred text that runs from a lighter colour down to the given one. */
  public void headline(Canvas on, String text, int middle, int top, int scale, Ink ink) {
    int left = middle - width(text) * scale / 2;
    outline(on, text, left, top + 1, scale);
    outline(on, text, left, top, scale);
    draw(on, text, left, top + 1, scale, ink.darker());
    draw(
        on,
        text,
        left,
        top,
        scale,
        (below, x, y) -> y - top < CAP_HEIGHT * scale / 2 ? ink.lighter().rgb() : ink.rgb());
  }

  private void outline(Canvas on, String text, int left, int top, int scale) {
    for (int y = -1; y <= 1; y++) {
      for (int x = -1; x <= 1; x++) {
        draw(on, text, left + x, top + y, scale, Ink.BLACK);
      }
    }
  }

  private Sprite glyph(char character) {
    return glyphs.getOrDefault(character, unknown);
  }
}

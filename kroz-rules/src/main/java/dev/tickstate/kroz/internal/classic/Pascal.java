package dev.tickstate.kroz.internal.classic;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.primitives.Ints;
import dev.tickstate.kroz.dungeon.DungeonException;
import dev.tickstate.kroz.internal.format.SetFiles;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The tokens of one Pascal file, without its comments. Words are in lower case. */
final class Pascal {
  static final int MAX_TOKENS = 500_000;

  private static final Charset CP437 = Charset.forName("IBM437");
  private static final char END_OF_FILE = 0x1A;
  private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');
  private static final CharMatcher WORD = CharMatcher.inRange('a', 'z')
      .or(CharMatcher.inRange('A', 'Z'))
      .or(DIGIT)
      .or(CharMatcher.is('_'))
      .precomputed();

  record Token(String text, boolean isString, int line, int column) {}

  private final String file;
  private final String source;
  private final List<Token> tokens = new ArrayList<>();
  private int at;
  private int line = 1;
  private int lineStart;

  private Pascal(String file, String source) {
    this.file = file;
    this.source = source;
  }

  static Pascal read(Path file) {
    var pascal = new Pascal(file.toString(), new String(SetFiles.bytes(file), CP437));
    pascal.scan();
    return pascal;
  }

  private void scan() {
    while (at < source.length() && source.charAt(at) != END_OF_FILE) {
      char next = source.charAt(at);
      if (next <= ' ') {
        skipTo(at + 1);
      } else if (next == '{') {
        skipComment("{", "}");
      } else if (source.startsWith("(*", at)) {
        skipComment("(*", "*)");
      } else if (next == '\'') {
        scanString();
      } else {
        int end = at + (source.startsWith(":=", at) ? 2 : 1);
        while (WORD.matches(next) && end < source.length() && WORD.matches(source.charAt(end))) {
          end++;
        }
        add(Ascii.toLowerCase(source.substring(at, end)), false, end);
      }
    }
  }

  private void skipComment(String opening, String closing) {
    int end = source.indexOf(closing, at + opening.length());
    if (end < 0) {
      throw errorHere("this comment never ends");
    }
    skipTo(end + closing.length());
  }

  private void skipTo(int end) {
    for (; at < end; at++) {
      if (source.charAt(at) == '\n') {
        line++;
        lineStart = at + 1;
      }
    }
  }

  private void scanString() {
    var text = new StringBuilder();
    int end = at + 1;
    while (!source.startsWith("'", end) || source.startsWith("''", end)) {
      if (end >= source.length() || source.charAt(end) == '\n') {
        throw errorHere("this string does not end on its line");
      }
      text.append(source.charAt(end));
      end += source.charAt(end) == '\'' ? 2 : 1;
    }
    add(text.toString(), true, end + 1);
  }

  private void add(String text, boolean isString, int end) {
    if (tokens.size() == MAX_TOKENS) {
      throw errorHere("a source file has at most " + MAX_TOKENS + " tokens");
    }
    tokens.add(new Token(text, isString, line, at - lineStart + 1));
    at = end;
  }

  private DungeonException errorHere(String problem) {
    return new DungeonException(file, line, at - lineStart + 1, problem);
  }

  int size() {
    return tokens.size();
  }

  /** Returns the word or symbol at an index; nothing for a string or outside the file. */
  String word(int index) {
    return index < 0 || index >= size() || isString(index)
        ? ""
        : tokens.get(index).text();
  }

  boolean isString(int index) {
    return index < size() && tokens.get(index).isString();
  }

  String string(int index) {
    if (!isString(index)) {
      throw error(index, "expected a string");
    }
    return tokens.get(index).text();
  }

  /** Returns whether these tokens start at the index; {@code #} stands for any whole number. */
  boolean matches(int index, String... words) {
    for (int i = 0; i < words.length; i++) {
      String found = word(index + i);
      if (words[i].equals("#")
          ? found.isEmpty() || !DIGIT.matchesAllOf(found)
          : !found.equals(words[i])) {
        return false;
      }
    }
    return true;
  }

  /** Returns where these tokens next start, or the size if they never do. */
  int find(int from, String... words) {
    return IntStream.range(from, size())
        .filter(at -> matches(at, words))
        .findFirst()
        .orElse(size());
  }

  int number(int index, int min, int max) {
    Integer value = Ints.tryParse(word(index));
    if (value == null || value < min || value > max) {
      throw error(index, "expected a whole number from " + min + " to " + max);
    }
    return value;
  }

  /** Returns by how much the token changes the depth of nested blocks. */
  int nesting(int index) {
    return switch (word(index)) {
      case "begin", "case" -> 1;
      case "end" -> -1;
      default -> 0;
    };
  }

  DungeonException error(int index, String problem) {
    Token token = tokens.get(Math.min(index, size() - 1));
    return new DungeonException(file, token.line(), token.column(), problem);
  }
}

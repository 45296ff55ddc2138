package dev.tickstate.keylock;

import java.util.Locale;

/** Cuts an expression into tokens, one at a time. */
final class Lexer {
  enum TokenType {
    NAME,
    NUMBER,
    TRUE,
    FALSE,
    NOT,
    AND,
    OR,
    COMPARISON,
    OPEN,
    CLOSE,
    END
  }

  record Token(TokenType type, String text, int position) {}

  private final String text;
  private int position;

  Lexer(String text) {
    this.text = text;
  }

  Token next() {
    skipBlanksAndComments();
    int start = position;
    TokenType type = position == text.length() ? TokenType.END : scan();
    return new Token(type, text.substring(start, position), start);
  }

  private TokenType scan() {
    int start = position;
    int first = text.codePointAt(start);
    if (Character.isLetter(first) || first == '_') {
      return word();
    }
    if (isDigit(start) || (first == '-' && isDigit(start + 1))) {
      return number();
    }
    position++;
    return switch (first) {
      case '(' -> TokenType.OPEN;
      case ')' -> TokenType.CLOSE;
      case '&', '|' -> {
        take(first);
        yield first == '&' ? TokenType.AND : TokenType.OR;
      }
      case '!' -> take('=') ? TokenType.COMPARISON : TokenType.NOT;
      case '<', '>' -> {
        take('=');
        yield TokenType.COMPARISON;
      }
      case '=' -> {
        if (!take('=')) {
          throw error("a comparison is one of < <= == != >= >, but found '='", start);
        }
        yield TokenType.COMPARISON;
      }
      default -> throw error("unexpected character " + describe(first), start);
    };
  }

  private TokenType word() {
    int start = position;
    while (position < text.length() && continuesName(text.codePointAt(position))) {
      position = text.offsetByCodePoints(position, 1);
    }
    return switch (text.substring(start, position)) {
      case "not" -> TokenType.NOT;
      case "and" -> TokenType.AND;
      case "or" -> TokenType.OR;
      case "true" -> TokenType.TRUE;
      case "false" -> TokenType.FALSE;
      default -> TokenType.NAME;
    };
  }

  private TokenType number() {
    take('-');
    skipDigits();
    if (isDigit(position + 1) && take('.')) {
      skipDigits();
    }
    if (position < text.length() && continuesName(text.codePointAt(position))) {
      throw error(
          "a number cannot continue with " + describe(text.codePointAt(position)), position);
    }
    return TokenType.NUMBER;
  }

  private void skipDigits() {
    while (isDigit(position)) {
      position++;
    }
  }

  private void skipBlanksAndComments() {
    boolean inComment = false;
    for (; position < text.length(); position++) {
      char c = text.charAt(position);
      inComment = c == '#' || (inComment && c != '\n' && c != '\r');
      if (!inComment && !Character.isWhitespace(c) && !Character.isSpaceChar(c)) {
        return;
      }
    }
  }

  private boolean take(int expected) {
    boolean found = position < text.length() && text.charAt(position) == expected;
    position += found ? 1 : 0;
    return found;
  }

  private boolean isDigit(int index) {
    return index < text.length() && text.charAt(index) >= '0' && text.charAt(index) <= '9';
  }

  /** Marks count as letters, since many scripts cannot spell a word without them. */
  private static boolean continuesName(int c) {
    return Character.isLetterOrDigit(c)
        || c == '_'
        || c == '.'
        || Character.getType(c) == Character.NON_SPACING_MARK
        || Character.getType(c) == Character.COMBINING_SPACING_MARK;
  }

  private static String describe(int c) {
    boolean invisible = Character.isISOControl(c) || Character.getType(c) == Character.FORMAT;
    return invisible
        ? String.format(Locale.ROOT, "U+%04X", c)
        : "'" + new String(Character.toChars(c)) + "'";
  }

  private LockSyntaxException error(String problem, int at) {
    return new LockSyntaxException(LockSyntaxException.Kind.SYNTAX, problem, text, at);
  }
}

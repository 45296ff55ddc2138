package dev.tickstate.fsm.text;

import java.lang.reflect.Method;
import java.util.function.UnaryOperator;

/** Calls the JDK's Normalizer by name, because TeaVM has none and refuses any mention of it. */
final class Accents {
  /** Nothing below the first combining mark changes when it is composed. */
  private static final char FIRST_MARK = '\u0300';

  private static final UnaryOperator<String> COMPOSER = composer();

  private Accents() {}

  static String compose(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= FIRST_MARK) {
        return COMPOSER.apply(text);
      }
    }
    return text;
  }

  private static UnaryOperator<String> composer() {
    try {
      Class<?> form = Class.forName(jdkClass("Normalizer$Form"));
      Method normalize =
          Class.forName(jdkClass("Normalizer")).getMethod("normalize", CharSequence.class, form);
      Object composed = form.getField("NFC").get(null);
      return text -> invoke(normalize, text, composed);
    } catch (ReflectiveOperationException absent) {
      return UnaryOperator.identity();
    }
  }

  /** TeaVM would resolve a constant name while it compiles. */
  private static String jdkClass(String simpleName) {
    return String.join(".", "java.text", simpleName);
  }

  private static String invoke(Method normalize, String text, Object form) {
    try {
      return (String) normalize.invoke(null, text, form);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot compose accents", e);
    }
  }
}

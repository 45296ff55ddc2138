package dev.tickstate.multichecker.ink.internal;

/** A mistake in a story, found as it is read or played. */
public final class StoryException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  StoryException(String message) {
    super(message);
  }

  StoryException(String message, Throwable cause) {
    super(message, cause);
  }
}

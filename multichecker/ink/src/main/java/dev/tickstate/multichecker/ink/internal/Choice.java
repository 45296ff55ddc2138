package dev.tickstate.multichecker.ink.internal;

import java.util.List;

/** A choice that the story has offered. */
public final class Choice {
  final Op point;

  /** Never changed: taking the choice continues on a copy. */
  final Strand strand;

  private final String text;
  private final List<String> tags;
  private final List<String> replyTags;

  Choice(Op point, Strand strand, String text, List<String> tags, List<String> replyTags) {
    this.point = point;
    this.strand = strand;
    this.text = text;
    this.tags = List.copyOf(tags);
    this.replyTags = List.copyOf(replyTags);
  }

  public String text() {
    return text;
  }

  public List<String> tags() {
    return tags;
  }

  /** Returns the tags written just after its brackets, which Ink gives to the reply. */
  public List<String> replyTags() {
    return replyTags;
  }

  /** Returns whether both come from the same line of the story, reached with the same arguments. */
  public boolean isSameAs(Choice other) {
    return point.equals(other.point) && strand.top().temps.equals(other.strand.top().temps);
  }

  boolean isFallback() {
    return point.has(Op.FALLBACK);
  }
}

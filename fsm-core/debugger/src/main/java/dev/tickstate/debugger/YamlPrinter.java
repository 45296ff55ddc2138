package dev.tickstate.debugger;

import static dev.tickstate.debugger.YamlReader.sourceOf;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Sets;
import dev.tickstate.debugger.Yaml.Entry;
import dev.tickstate.debugger.Yaml.Kind;
import dev.tickstate.debugger.Yaml.Source;
import dev.tickstate.debugger.Yaml.Spot;
import dev.tickstate.debugger.Yaml.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Writes a changed document with the text of all that has not changed. An entry that moves takes
 * its comments along, and the comments above one that is deleted stay.
 */
final class YamlPrinter {
  /** A value in brackets that grows past both of these is spread over lines. */
  private static final int FLOW_HEIGHT = 2;

  private static final int FLOW_VALUES = 7;

  private static final Pattern COMMENT = Pattern.compile("[ \\t]*+#[^\\r\\n]*+");
  private static final Pattern LINE_START = Pattern.compile("(?<=\\n)(?![\\r\\n])( *+)");

  private final String text;
  private final String newline;
  private final int step;
  private final Set<Spot> kept = Sets.newIdentityHashSet();

  private YamlPrinter(String text, Yaml read, Yaml changed) {
    this.text = text;
    newline = newlineOf(text);
    step = read.entries.stream()
        .map(Entry::value)
        .filter(value -> value.kind == Kind.MAP && value.isWritten(Style.BLOCK))
        .map(value -> sourceOf(value).margin() - sourceOf(read).margin())
        .findFirst()
        .orElse(2);
    keep(changed);
  }

  /**
   * Returns the text of {@code changed}, which was made from what {@code text} reads as.
   *
   * @throws Refusal unless the result reads back as just that
   */
  static String print(String text, Yaml read, Yaml changed) {
    String printed = new YamlPrinter(text, read, changed).document(read, changed);
    if (YamlReader.read(printed)
        .filter(back -> back.meaning().equals(changed.meaning()))
        .isEmpty()) {
      throw new Refusal(
          Refusal.CONFLICT,
          "This change would alter more of the file, as through a YAML anchor. Make it in the text.");
    }
    return printed;
  }

  static String newlineOf(String text) {
    return text.contains("\r\n") ? "\r\n" : "\n";
  }

  private void keep(Yaml value) {
    for (Entry entry : value.entries) {
      if (entry.spot() != null) {
        kept.add(entry.spot());
      }
      keep(entry.value());
    }
  }

  private String document(Yaml read, Yaml changed) {
    if (read.isNothing()) {
      return text
          + (text.isEmpty() || text.endsWith("\n") ? "" : newline)
          + block(changed, 0)
          + newline;
    }
    Source source = sourceOf(read);
    boolean block = source.style() == Style.BLOCK && !changed.entries.isEmpty();
    return text.substring(0, source.start())
        + (block ? block(changed, source.margin()) : inline(changed, 0, null))
        + text.substring(source.end());
  }

  private static boolean isUnchanged(Yaml value) {
    return value.source != null && value.source.entries().equals(value.entries);
  }

  private static boolean isUnchanged(Entry entry, Spot spot) {
    return entry.key().equals(spot.read().key())
        && entry.value().equals(spot.read().value());
  }

  /** Decides how a value is written where a block is allowed. */
  private boolean isBlock(Yaml value) {
    if (value.entries.isEmpty() || isUnchanged(value)) {
      return !value.entries.isEmpty() && value.isWritten(Style.BLOCK);
    }
    List<Entry> before = value.source == null ? List.of() : value.source.entries();
    boolean outgrown = value.height > FLOW_HEIGHT
        && value.count > Math.max(FLOW_VALUES, Yaml.of(value.kind, before).count);
    return value.isWritten(Style.BLOCK)
        || value.wantsBlock
        || outgrown
        || value.entries.stream()
            .anyMatch(
                entry -> (entry.spot() != null && entry.spot().block()) || isBlock(entry.value()));
  }

  /** Writes entries one under another. The result begins at the margin, and has no last newline. */
  private String block(Yaml value, int margin) {
    List<Spot> before = value.isWritten(Style.BLOCK) ? spotsOf(value) : List.of();
    int shift = before.isEmpty() ? 0 : margin - sourceOf(value).margin();
    boolean sameSlots = before.size() == value.entries.size();
    String indent = " ".repeat(margin);
    StringBuilder lines = new StringBuilder();
    int passed = 0;
    for (int i = 0; i < value.entries.size(); i++) {
      Entry entry = value.entries.get(i);
      int slot = sameSlots ? i : slotOf(entry, before, passed);
      // Blank lines and loose comments stay where they are, whatever moves between them.
      for (; passed <= slot; passed++) {
        String gap = shifted(linesBefore(before, passed), shift);
        boolean needless =
            gap.isBlank() && (lines.isEmpty() || lines.toString().endsWith(newline + newline));
        lines.append(needless ? "" : gap);
      }
      lines.append(indent).append(blockEntry(entry, value.kind, margin)).append(newline);
    }
    for (; passed < before.size(); passed++) {
      String gap = shifted(linesBefore(before, passed), shift);
      lines.append(gap.isBlank() ? "" : gap);
    }
    return lines
        .substring(0, lines.lastIndexOf("\n") + 1)
        .replaceFirst("\r?\n\\z", "")
        .stripLeading();
  }

  private static List<Spot> spotsOf(Yaml value) {
    return sourceOf(value).entries().stream()
        .map(entry -> requireNonNull(entry.spot()))
        .toList();
  }

  private static int slotOf(Entry entry, List<Spot> before, int from) {
    for (int slot = from; entry.spot() != null && slot < before.size(); slot++) {
      if (before.get(slot).head() == entry.spot().head()) {
        return slot;
      }
    }
    return -1;
  }

  /** Returns the whole lines above an entry that belong to no entry which is still there. */
  private String linesBefore(List<Spot> spots, int slot) {
    Spot spot = spots.get(slot);
    int until = kept.contains(spot) ? spot.start() : spot.head();
    String gap = slot == 0
        ? "\n" + " ".repeat(spot.margin()) + text.substring(spot.start(), until)
        : text.substring(spots.get(slot - 1).end(), until);
    return gap.substring(gap.indexOf('\n') + 1, gap.lastIndexOf('\n') + 1);
  }

  private String blockEntry(Entry entry, Kind kind, int margin) {
    Spot spot = entry.spot();
    Yaml value = entry.value();
    String head = kind == Kind.MAP ? key(entry, false) : "-";
    String comment = "";
    if (spot != null && spot.block()) {
      int shift = margin - spot.margin();
      if (isUnchanged(entry, spot)) {
        return copy(spot.start(), spot.end(), shift);
      }
      Yaml old = spot.read().value();
      head = copy(spot.start(), spot.head(), shift) + head;
      String between = copy(spot.headEnd(), sourceOf(old).start(), shift);
      String after = text.substring(sourceOf(old).end(), spot.end());
      if (spot.read().key().isEmpty() == entry.key().isEmpty() && isLaidOutAlike(spot, value)) {
        int inner = sourceOf(old).margin() + shift;
        return head
            + between
            + (isBlock(value) ? block(value, inner) : inPlace(entry, margin, null))
            + after;
      }
      comment = commentsIn(between) + commentsIn(after);
    }
    head += kind == Kind.MAP ? ":" : "";
    if (!isBlock(value)) {
      return head + (value.isNothing() ? "" : " " + inline(value, margin, null)) + comment;
    }
    return kind == Kind.LIST && comment.isEmpty()
        ? head + " " + block(value, margin + 2)
        : head + comment + newline + " ".repeat(margin + step) + block(value, margin + step);
  }

  private static String commentsIn(String gap) {
    return COMMENT.matcher(gap).results().map(MatchResult::group).collect(joining());
  }

  private boolean isLaidOutAlike(Spot spot, Yaml value) {
    Yaml old = spot.read().value();
    return !old.isNothing()
        && !value.isNothing()
        && isBlock(old) == isBlock(value)
        // A list may stand in its key's own column, but a mapping may not.
        && (!isBlock(old) || old.kind == value.kind || sourceOf(old).margin() > spot.margin());
  }

  /** Writes a text, or a value in brackets. {@code inside} is the kind of brackets around it. */
  private String inline(Yaml value, int margin, @Nullable Kind inside) {
    Source source = value.source;
    int shift = source == null ? 0 : margin - source.margin();
    if (value.kind == Kind.TEXT) {
      boolean fits = inside == null || value.isWritten(Style.QUOTED);
      return source != null && fits && !value.isNothing()
          ? copy(source.start(), source.end(), shift)
          : YamlScalars.write(value.text, inside != null);
    }
    if (source != null && source.style() == Style.ALIAS && isUnchanged(value)) {
      return copy(source.start(), source.end(), shift);
    }
    List<Spot> before = value.isWritten(Style.FLOW) ? spotsOf(value) : List.of();
    String open = value.kind == Kind.MAP ? "{" : "[";
    String close = value.kind == Kind.MAP ? "}" : "]";
    if (source != null && !before.isEmpty()) {
      boolean bare = source.start() == before.get(0).start();
      if (!bare || (inside == Kind.LIST && value.entries.size() == 1)) {
        open = copy(source.start(), before.get(0).start(), shift);
        close = copy(before.get(before.size() - 1).end(), source.end(), shift);
      }
    }
    return value.entries.isEmpty()
        ? value.kind == Kind.MAP ? "{}" : "[]"
        : open + flowEntries(value, before, margin, shift) + close;
  }

  private String flowEntries(Yaml value, List<Spot> before, int margin, int shift) {
    List<String> commas = new ArrayList<>();
    for (int slot = 1; slot < before.size(); slot++) {
      commas.add(copy(before.get(slot - 1).end(), before.get(slot).start(), shift));
    }
    String usual =
        commas.stream().filter(comma -> !comma.contains("#")).findFirst().orElse(", ");
    StringBuilder written = new StringBuilder();
    int passed = 1;
    for (int i = 0; i < value.entries.size(); i++) {
      Entry entry = value.entries.get(i);
      int slot = before.size() == value.entries.size() ? i : slotOf(entry, before, passed);
      for (; passed < slot + (i == 0 ? 1 : 0); passed++) {
        written.append(commentIn(commas.get(passed - 1)));
      }
      if (i > 0) {
        written.append(slot == passed ? commas.get(passed++ - 1) : usual);
      }
      written.append(flowEntry(entry, value.kind, margin));
    }
    for (; passed < before.size(); passed++) {
      written.append(commentIn(commas.get(passed - 1)));
    }
    return written.toString();
  }

  private static String commentIn(String comma) {
    return comma.contains("#") ? " " + comma.substring(comma.indexOf('#')) : "";
  }

  private String flowEntry(Entry entry, Kind kind, int margin) {
    Spot spot = entry.spot();
    Yaml value = entry.value();
    boolean wasInFlow = spot != null && !spot.block();
    if (spot != null && wasInFlow && isUnchanged(entry, spot)) {
      return copy(spot.start(), spot.end(), margin - spot.margin());
    }
    if (kind == Kind.LIST) {
      return inPlace(entry, margin, kind);
    }
    String colon = ": ";
    if (spot != null
        && wasInFlow
        && !spot.read().key().isEmpty()
        && !spot.read().value().isNothing()) {
      colon = copy(spot.headEnd(), sourceOf(spot.read().value()).start(), margin - spot.margin());
    }
    return key(entry, true) + colon + (value.isNothing() ? "" : inPlace(entry, margin, kind));
  }

  /** As {@link #inline}, but a new text gets the quotes of the one that it replaces. */
  private String inPlace(Entry entry, int margin, @Nullable Kind inside) {
    Yaml value = entry.value();
    Yaml old = entry.spot() == null ? Yaml.NOTHING : entry.spot().read().value();
    return value.kind == Kind.TEXT && value.source == null && old.isWritten(Style.QUOTED)
        ? YamlScalars.quote(value.text, text.charAt(sourceOf(old).end() - 1))
        : inline(value, margin, inside);
  }

  private String key(Entry entry, boolean inFlow) {
    Spot spot = entry.spot();
    return spot != null && entry.key().equals(spot.read().key()) && !(inFlow && spot.block())
        ? text.substring(spot.head(), spot.headEnd())
        : YamlScalars.write(entry.key(), inFlow);
  }

  /** Returns a part of the text, with all its lines but the first moved sideways. */
  private String copy(int from, int to, int shift) {
    String part = text.substring(from, to);
    return shift == 0
        ? part
        : LINE_START
            .matcher(part)
            .replaceAll(spaces -> " ".repeat(Math.max(0, spaces.group().length() + shift)));
  }

  /** Moves whole lines sideways. */
  private static String shifted(String lines, int shift) {
    return shift == 0
        ? lines
        : lines.replaceAll(
            shift > 0 ? "(?m)^(?= *#)" : "(?m)^ {0," + -shift + "}",
            " ".repeat(Math.max(0, shift)));
  }
}

package dev.tickstate.pagesets;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Command;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.text.Theme.Role;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Styled text that is worked out each time it is shown, so that it follows the language, the
 * bindings and the device. It is immutable. A style set on a part wins over one set on the whole.
 */
public final class Text {
  private final Source source;
  private final Look look;

  sealed interface Source {}

  record Keyed(String key, List<Object> arguments) implements Source {}

  record Literal(String text) implements Source {}

  record Glyph(Command command, @Nullable Bindings bindings) implements Source {}

  record Controls(Supplier<List<Control>> controls, boolean ofLastDevice) implements Source {}

  record Live(Supplier<Text> supplier) implements Source {}

  record Joined(List<Text> parts) implements Source {}

  record Look(@Nullable Role role, OptionalInt color, boolean blinks) {
    static final Look PLAIN = new Look(null, OptionalInt.empty(), false);

    Look inside(Look outer) {
      Look colored = role != null || color.isPresent() ? this : outer;
      return new Look(
          colored.role != null ? colored.role : outer.role, colored.color, blinks || outer.blinks);
    }
  }

  private Text(Source source, Look look) {
    this.source = source;
    this.look = look;
  }

  /**
   * Returns the translation of a key. An argument that is itself a {@code Text} keeps its own style
   * inside the sentence.
   */
  public static Text of(String key, Object... arguments) {
    return new Text(new Keyed(requireNonNull(key), List.of(arguments)), Look.PLAIN);
  }

  /** Returns text that is never translated, such as a player's name or a banner. */
  public static Text literal(String text) {
    return new Text(new Literal(requireNonNull(text)), Look.PLAIN);
  }

  /**
   * Returns the glyph of a command on the device used last, in the accent colour. A command with no
   * control there shows its first control elsewhere, or else its name.
   */
  public static Text glyph(Command command) {
    return new Text(new Glyph(requireNonNull(command), null), Look.PLAIN).withRole(Role.ACCENT);
  }

  /** As {@link #glyph(Command)}, under other bindings than the menu's: for a page of controls. */
  public static Text glyph(Command command, Bindings bindings) {
    return new Text(new Glyph(requireNonNull(command), requireNonNull(bindings)), Look.PLAIN)
        .withRole(Role.ACCENT);
  }

  /** Returns the labels of controls: all of them, or only those on the device used last. */
  static Text controls(Supplier<List<Control>> controls, boolean ofLastDevice) {
    return new Text(new Controls(controls, ofLastDevice), Look.PLAIN);
  }

  /** Returns text that asks the supplier each time it is shown, such as a setting's value. */
  public static Text live(Supplier<Text> supplier) {
    return new Text(new Live(requireNonNull(supplier)), Look.PLAIN);
  }

  /** Returns the parts one after another, with nothing between them. */
  public static Text join(Text... parts) {
    return new Text(new Joined(List.of(parts)), Look.PLAIN);
  }

  /** Returns this text in the theme's colours for a role. */
  public Text withRole(Role role) {
    return new Text(source, new Look(requireNonNull(role), OptionalInt.empty(), look.blinks()));
  }

  /** Returns this text in one {@code 0xRRGGBB} colour, whatever the theme. */
  public Text withColor(int rgb) {
    return new Text(source, new Look(look.role(), OptionalInt.of(rgb), look.blinks()));
  }

  /** Returns this text shown for 30 ticks and hidden for 30. */
  public Text withBlink() {
    return new Text(source, new Look(look.role(), look.color(), true));
  }

  Source source() {
    return source;
  }

  Look look() {
    return look;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Text that && source.equals(that.source) && look.equals(that.look);
  }

  @Override
  public int hashCode() {
    return source.hashCode();
  }

  /** Returns the keys and literal text, untranslated. */
  @Override
  public String toString() {
    if (source instanceof Keyed keyed) {
      return keyed.key();
    } else if (source instanceof Literal literal) {
      return literal.text();
    } else if (source instanceof Glyph glyph) {
      return glyph.command().name();
    } else if (source instanceof Joined joined) {
      return joined.parts().stream().map(Text::toString).collect(Collectors.joining());
    }
    return "live text";
  }
}

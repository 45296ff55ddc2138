package dev.tickstate.pagesets;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.input.Command;
import dev.tickstate.fsm.input.Control;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A page to read. MENU is HOME, BACK and MOVE_WEST are PREVIOUS, the other moves are ignored (up
 * and down scroll a body that does not fit), and any other command, key or click is NEXT, or
 * scrolls on while there is more to read.
 */
public final class StaticPage extends Page<StaticPage> {
  private final List<Sheet.Binding> bindings = new ArrayList<>();
  private @Nullable Function<Control, List<PageEvent>> capture;

  private StaticPage(Text header) {
    super(header);
  }

  /** Returns an empty page under the translation of a key. */
  public static StaticPage of(String headerKey) {
    return of(Text.of(headerKey));
  }

  /** Returns an empty page with that header. */
  public static StaticPage of(Text header) {
    return new StaticPage(header);
  }

  /** Gives a command another event than its usual one. MENU and BACK may be changed too. */
  public StaticPage bind(Command command, PageEvent event) {
    bindings.add(new Sheet.Binding(requireNonNull(command), requireNonNull(event)));
    return this;
  }

  /** Makes a command do nothing. */
  public StaticPage ignore(Command command) {
    bindings.add(new Sheet.Binding(requireNonNull(command), null));
    return this;
  }

  /** Makes the page hand the next control pressed to a function, whatever it is bound to. */
  StaticPage capture(Function<Control, List<PageEvent>> reaction) {
    capture = reaction;
    return this;
  }

  @Override
  Sheet freeze() {
    return new Sheet(
        PageView.Kind.STATIC,
        content(Phrase.CONTINUE.text()),
        List.of(),
        List.copyOf(bindings),
        null,
        capture);
  }
}

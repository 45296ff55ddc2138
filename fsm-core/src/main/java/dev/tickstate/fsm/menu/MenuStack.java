package dev.tickstate.fsm.menu;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.tickstate.fsm.Subscription;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.loop.Pauses;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * All of a game's menus as one source. Menus lie on top of each other in the order in which they
 * were opened, whichever source runs them. The top one shows and takes the input, and those beneath
 * keep their place. With none open, the source added last that has a prompt shows it.
 *
 * <p>The stack holds a pause while any open menu stops time. It learns of a menu that the game
 * opened or closed at the next call of any of its methods. A control that is held when another menu
 * comes on top, or when the last one closes, is {@linkplain Input#consume() consumed}. It belongs
 * to one thread.
 *
 * @since 0.3.0
 */
public final class MenuStack implements MenuSource {
  private record Layer(MenuSource source, OpenMenu menu) {}

  private final Pauses pauses;

  /** The one added last comes first. */
  private final List<MenuSource> sources = new CopyOnWriteArrayList<>();

  private final List<Layer> layers = new ArrayList<>();
  private Pauses.@Nullable Hold hold;
  private Input lastInput = Input.of();
  private @Nullable Layer top;

  /** The source of the last frame, until another menu comes on top. */
  private @Nullable MenuSource shown;

  /** Creates an empty stack for a game that asks {@link #isOpen()} and needs no pause. */
  public MenuStack() {
    this(new Pauses());
  }

  /** Creates an empty stack that holds its pause among these, such as a loop's. */
  public MenuStack(Pauses pauses) {
    this.pauses = requireNonNull(pauses);
  }

  /**
   * Adds a source, whose menus show whenever they are open, until the subscription is closed.
   *
   * @throws IllegalArgumentException if it is in this stack already, or is a stack itself
   */
  public Subscription add(MenuSource source) {
    checkArgument(!(source instanceof MenuStack), "A stack cannot hold a stack; add its sources");
    checkArgument(!sources.contains(source), "The stack has %s already", source);
    sources.add(0, requireNonNull(source));
    follow();
    AtomicBoolean added = new AtomicBoolean(true);
    return () -> {
      if (added.getAndSet(false)) {
        sources.remove(source);
        shown = null;
        follow();
      }
    };
  }

  /** Returns whether any menu is open, so that the game should use the menus' bindings. */
  public boolean isOpen() {
    follow();
    return top != null;
  }

  /** Returns the source of the menu on top, if any is open. */
  public Optional<MenuSource> top() {
    follow();
    return Optional.ofNullable(top).map(Layer::source);
  }

  @Override
  public Optional<MenuFrame> frame(int lines) {
    for (MenuSource source : inReach()) {
      Optional<MenuFrame> frame = source.frame(lines);
      if (frame.isPresent()) {
        shown = source;
        return frame;
      }
    }
    shown = null;
    return Optional.empty();
  }

  /** {@inheritDoc} An open menu always takes it, even in the tick in which it closes. */
  @Override
  public boolean tick(Input input, Hit under) {
    List<MenuSource> reached = inReach();
    boolean taken = top != null;
    lastInput = input;
    try {
      for (MenuSource source : reached) {
        if (source.tick(input, source.equals(shown) ? under : Hit.NONE)) {
          return true;
        }
      }
      return taken;
    } finally {
      follow();
    }
  }

  @Override
  public int fitText(int linesInView, int linesInAll) {
    return shown == null ? 0 : shown.fitText(linesInView, linesInAll);
  }

  @Override
  public void scrollRows(int lines) {
    if (shown != null) {
      shown.scrollRows(lines);
    }
  }

  @Override
  public void scrollText(int lines) {
    if (shown != null) {
      shown.scrollText(lines);
    }
  }

  @Override
  public List<OpenMenu> openMenus() {
    follow();
    return layers.stream().map(Layer::menu).toList();
  }

  private List<MenuSource> inReach() {
    follow();
    return top == null ? sources : List.of(top.source());
  }

  /** Brings the order, the pause and the top up to date with what the sources have open. */
  private void follow() {
    Set<Layer> open = new LinkedHashSet<>();
    for (MenuSource source : Lists.reverse(sources)) {
      source.openMenus().forEach(menu -> open.add(new Layer(source, menu)));
    }
    layers.retainAll(open);
    layers.forEach(open::remove);
    layers.addAll(open);

    boolean stopsTime = layers.stream().anyMatch(layer -> layer.menu().stopsTime());
    if (stopsTime && hold == null) {
      hold = pauses.holdForMenu();
    } else if (!stopsTime && hold != null) {
      hold.release();
      hold = null;
    }

    Layer next = layers.isEmpty() ? null : layers.get(layers.size() - 1);
    if (!Objects.equals(next, top)) {
      if (top != null && layers.contains(top)) {
        top.menu().covered();
      }
      top = next;
      shown = null;
      lastInput.consume();
      if (next != null) {
        next.menu().cameOnTop(lastInput.device());
      }
    }
  }
}

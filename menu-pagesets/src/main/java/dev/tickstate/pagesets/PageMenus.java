package dev.tickstate.pagesets;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.Subscription;
import dev.tickstate.fsm.input.Device;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.menu.Hit;
import dev.tickstate.fsm.menu.MenuFrame;
import dev.tickstate.fsm.menu.MenuSource;
import dev.tickstate.fsm.menu.MenuStack;
import dev.tickstate.fsm.menu.OpenMenu;
import dev.tickstate.fsm.text.Translator;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * A tree's sets as menus that open and close, for a {@link MenuStack}: a title, a pause menu, an
 * ending. Each {@link #open} starts a {@link Navigator} above the others, which closes when the
 * player leaves or completes its root, unless that set {@linkplain PageSet.Builder#staysOpen()
 * stays open}. Open pages stop time. A live page is built again when a menu above it closes.
 *
 * @since 0.3.0
 */
public final class PageMenus implements MenuSource, Inspectable {
  private final PageTree tree;
  private final Translator translator;
  private final List<Layer> layers = new ArrayList<>();
  private final List<NavigatorListener> listeners = new CopyOnWriteArrayList<>();
  private Input lastInput = Input.of();

  private PageMenus(PageTree tree, Translator translator) {
    this.tree = tree;
    this.translator = translator;
  }

  /** Returns menus of which none is open. */
  public static PageMenus of(PageTree tree, Translator translator) {
    return new PageMenus(requireNonNull(tree), requireNonNull(translator));
  }

  /**
   * Opens a set on top of whatever is open, running its input routine. If it is open as a root
   * already, nothing changes.
   *
   * @return its navigator, which refuses every event once it has closed
   * @throws PageSetException if the tree has no such set; nothing then opens
   */
  public Navigator open(String set) {
    for (Layer layer : stillOpen()) {
      if (layer.navigator.path().get(0).equals(set)) {
        return layer.navigator;
      }
    }
    var navigator = new Navigator(tree, set, /* closes= */ true, Engine.byDefault());
    navigator.showControlsOf(lastInput);
    navigator.addListener(new Relay());
    layers.add(new Layer(navigator));
    return navigator;
  }

  /** Closes every open set, running no output routine and telling no listener. */
  public void closeAll() {
    layers.forEach(layer -> layer.navigator.sets().close());
  }

  /** Returns the navigator opened last, if any is still open. */
  public Optional<Navigator> current() {
    return top().map(layer -> layer.navigator);
  }

  /** Adds a listener to every navigator, open now or later, until the subscription is closed. */
  public Subscription addListener(NavigatorListener listener) {
    listeners.add(requireNonNull(listener));
    AtomicBoolean added = new AtomicBoolean(true);
    return () -> {
      if (added.getAndSet(false)) {
        listeners.remove(listener);
      }
    };
  }

  @Override
  public Optional<MenuFrame> frame(int lines) {
    return top().flatMap(layer -> layer.source.frame(lines));
  }

  @Override
  public boolean tick(Input input, Hit under) {
    Optional<Layer> top = top();
    if (top.isPresent()) {
      lastInput = input;
      top.get().source.tick(input, under);
    }
    return top.isPresent();
  }

  @Override
  public int fitText(int linesInView, int linesInAll) {
    return top().map(layer -> layer.source.fitText(linesInView, linesInAll)).orElse(0);
  }

  @Override
  public void scrollRows(int lines) {
    top().ifPresent(layer -> layer.source.scrollRows(lines));
  }

  @Override
  public void scrollText(int lines) {
    top().ifPresent(layer -> layer.source.scrollText(lines));
  }

  @Override
  public List<OpenMenu> openMenus() {
    return List.copyOf(stillOpen());
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return current().map(Navigator::machines).orElse(List.of());
  }

  @Override
  public void inspect(Inspection inspection) {
    current().ifPresent(navigator -> navigator.inspect(inspection));
  }

  private List<Layer> stillOpen() {
    layers.removeIf(layer -> layer.navigator.sets().isClosed());
    return layers;
  }

  private Optional<Layer> top() {
    return stillOpen().isEmpty() ? Optional.empty() : Optional.of(layers.get(layers.size() - 1));
  }

  private final class Layer implements OpenMenu {
    private final Navigator navigator;
    private final MenuSource source;
    private boolean hasBeenOnTop;

    Layer(Navigator navigator) {
      this.navigator = navigator;
      this.source = navigator.source(translator);
    }

    @Override
    public boolean stopsTime() {
      return true;
    }

    @Override
    public void cameOnTop(Device device) {
      navigator.showControlsOf(lastInput.withDevice(device));
      if (hasBeenOnTop) {
        navigator.refreshQuietly();
      }
      hasBeenOnTop = true;
    }
  }

  /** Passes what a navigator says to the listeners that all of them share. */
  private final class Relay implements NavigatorListener {
    @Override
    public void onRootExit(String set, boolean completed) {
      listeners.forEach(listener -> listener.onRootExit(set, completed));
    }

    @Override
    public void onEvent(PageEvent event) {
      listeners.forEach(listener -> listener.onEvent(event));
    }

    @Override
    public void onCursorMoved() {
      listeners.forEach(NavigatorListener::onCursorMoved);
    }

    @Override
    public void onRefused() {
      listeners.forEach(NavigatorListener::onRefused);
    }
  }
}

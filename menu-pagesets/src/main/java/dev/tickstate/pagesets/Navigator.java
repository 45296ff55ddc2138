package dev.tickstate.pagesets;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineException;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.Subscription;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.menu.CellRenderer;
import dev.tickstate.fsm.menu.Hit;
import dev.tickstate.fsm.menu.MenuSource;
import dev.tickstate.fsm.text.Surface;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Translator;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * One player's way through a {@link PageTree}: the open sets, their contexts and the page that is
 * showing, of which there always is one. It belongs to one thread at a time.
 *
 * <p>What a routine, live page or action throws reaches the caller unchanged. The navigator stays
 * usable, on the page it had reached, and drops the events that were still waiting.
 */
public final class Navigator implements Inspectable {
  /** The most sets that can be open at once, the root included. A SUB beyond it is refused. */
  public static final int MAX_DEPTH = 64;

  private static final int MAX_CHAINED_EVENTS = 1000;
  private static final Chart<NavigationConfiguration.State, PageEvent.Kind, SetStack> CHART =
      Chart.define("NavigationConfiguration", NavigationChart::write);

  private final PageTree tree;
  private final SetStack sets;
  private final List<NavigatorListener> listeners = new CopyOnWriteArrayList<>();
  private final Deque<Consumer<NavigatorListener>> news = new ArrayDeque<>();
  private final Deque<BooleanSupplier> waiting = new ArrayDeque<>();
  private Machine<NavigationConfiguration.State, PageEvent.Kind, SetStack> machine;
  private final PageSource drawn = new PageSource(this, Translator.none());
  private final CellRenderer renderer = new CellRenderer(drawn);
  private Input lastInput = Input.of();
  private boolean busy;

  Navigator(PageTree tree, String root, boolean closes, Engine engine) {
    this.tree = tree;
    sets = new SetStack(tree, root, closes, news::add);
    machine = CHART.start(engine, sets);
  }

  /** Enters the tree's root set, on {@link Engine#byDefault()}. */
  public static Navigator start(PageTree tree) {
    return start(tree, Engine.byDefault());
  }

  /** Enters the tree's root set, running its input routine. */
  public static Navigator start(PageTree tree, Engine engine) {
    return new Navigator(tree, tree.setNames().get(0), /* closes= */ false, engine);
  }

  /**
   * Advances animation by one tick and acts on the player's input. The first press or click that
   * asks for an event is {@linkplain Input#consume() consumed} and ends the tick's input, so
   * nothing acts on a page that the player has not seen.
   *
   * @param input with the pointer in cells of the surface last given to {@link #draw}
   */
  public void tick(Input input) {
    renderer.tick(input);
  }

  void tick(Input input, Hit under) {
    lastInput = input;

    machine.tick();
    Cursor cursor = sets.top().cursor();
    int highlight = cursor.highlight();
    String text = cursor.text();
    Optional<Request> request = new PageInput(cursor).read(input, under);
    if (highlight != cursor.highlight() || !text.equals(cursor.text())) {
      tell(NavigatorListener::onCursorMoved);
    }
    if (request.orElse(null) instanceof Request.Adjust adjust) {
      // Not consumed, so that holding a move keeps a slider going.
      submit(() -> adjust(cursor, adjust));
    } else if (request.isPresent()) {
      input.consume();
      if (request.get() instanceof Request.Send send) {
        send(send.event());
      } else if (request.get() instanceof Request.Pick pick) {
        pick(pick.index());
      } else if (request.get() instanceof Request.Capture capture) {
        requireNonNull(cursor.sheet().capture()).apply(capture.control()).forEach(this::send);
      }
    }
  }

  private boolean adjust(Cursor cursor, Request.Adjust adjust) {
    Item item = cursor.sheet().entries().get(adjust.index()).item();
    if (!item.enabled()) {
      news.add(NavigatorListener::onRefused);
      return false;
    }
    return item.setting() != null
        && adjust.change().test(item.setting())
        && dispatch(PageEvent.REFRESH);
  }

  /**
   * Sends an event as if the page had. From a routine, action or listener it waits for the current
   * one to finish.
   *
   * @return whether it took effect; false if it was refused or has to wait
   * @throws PageSetException if it names an unknown set, or leads to a live page that is unsound
   * @throws IllegalStateException if routines or listeners chain more than 1,000 events
   */
  public boolean send(PageEvent event) {
    // An unknown set is refused here, even if the event has to wait.
    event.setIn(tree);
    return submit(() -> dispatch(event));
  }

  /**
   * Picks an option of the {@linkplain #view view}, for a game that finds clicks itself.
   *
   * @return whether it took effect; false if the option is disabled or does not exist
   */
  public boolean pick(int option) {
    Cursor cursor = sets.top().cursor();
    return submit(() -> {
      if (!cursor.equals(sets.top().cursor())
          || !highlight(option)
          || !cursor.sheet().entries().get(option).item().enabled()) {
        news.add(NavigatorListener::onRefused);
        return false;
      }
      Sheet.Entry entry = cursor.sheet().entries().get(option);
      entry.action().run();
      return dispatch(entry.event());
    });
  }

  /**
   * Moves the highlight to an option of the {@linkplain #view view}. Listeners are not told.
   *
   * @return false, changing nothing, if there is no such option
   */
  public boolean highlight(int option) {
    boolean exists = option >= 0 && option < sets.sheet().entries().size();
    if (exists) {
      sets.top().cursor().moveTo(option);
    }
    return exists;
  }

  /** Returns the current page's frame with every row in it, however the list is scrolled. */
  public PageView view(Translator translator) {
    return frame(translator, 0, sets.sheet().entries().size());
  }

  /**
   * Returns this navigator for a renderer. Tick the source in place of the navigator. It always has
   * a frame, and always takes the input; for pages that open and close, use {@link PageMenus}.
   *
   * @since 0.2.0
   */
  public MenuSource source(Translator translator) {
    return new PageSource(this, requireNonNull(translator));
  }

  /**
   * Fills a surface of any size with the current page, through a {@link CellRenderer} of the
   * navigator's own, which {@link #tick(Input)} also uses.
   */
  public void draw(Surface surface, Theme theme, Translator translator) {
    drawn.setTranslator(requireNonNull(translator));
    renderer.draw(surface, theme);
  }

  /** Returns the names of the open sets, from the root to the current one. */
  public List<String> path() {
    return sets.names();
  }

  /** Returns the context of the current set. */
  public Answers answers() {
    return sets.top().answers();
  }

  /** Adds a listener until the returned subscription is closed. */
  public Subscription addListener(NavigatorListener listener) {
    listeners.add(requireNonNull(listener));
    AtomicBoolean open = new AtomicBoolean(true);
    return () -> {
      if (open.getAndSet(false)) {
        listeners.remove(listener);
      }
    };
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return List.of(machine);
  }

  /**
   * Shows the stack of page sets, and the answers so far.
   *
   * @since 0.2.0
   */
  @Override
  public void inspect(Inspection inspection) {
    Inspection stack = inspection.group("Page sets, outermost first");
    List<String> names = path();
    for (int i = 0; i < names.size(); i++) {
      stack.value(Integer.toString(i + 1), names.get(i));
    }
    answers().showIn(inspection.group("Answers"));
  }

  Cursor cursor() {
    return sets.top().cursor();
  }

  SetStack sets() {
    return sets;
  }

  /** Makes the hints name the controls of this input, until the next tick. */
  void showControlsOf(Input input) {
    lastInput = input;
  }

  /** Builds a live page again without telling the listeners, since the player did nothing here. */
  void refreshQuietly() {
    submit(() -> {
      boolean fired = dispatch(PageEvent.REFRESH);
      news.clear();
      return fired;
    });
  }

  PageView frame(Translator translator, int first, int end) {
    var texts = new TextResolver(translator, lastInput.bindings(), lastInput.device());
    return PageFrame.of(sets, texts, first, end);
  }

  private boolean submit(BooleanSupplier step) {
    if (busy) {
      waiting.add(step);
      return false;
    }
    busy = true;
    try {
      boolean result = runAndTell(step);
      for (int chained = 0; !waiting.isEmpty(); chained++) {
        checkState(
            chained < MAX_CHAINED_EVENTS,
            "Routines or listeners keep sending events: %s in a row, now in %s",
            chained,
            path());
        runAndTell(waiting.remove());
      }
      return result;
    } finally {
      busy = false;
      waiting.clear();
      news.clear();
    }
  }

  private boolean runAndTell(BooleanSupplier step) {
    boolean result = !sets.isClosed() && step.getAsBoolean();
    while (!news.isEmpty()) {
      tell(news.remove());
    }
    return result;
  }

  private void tell(Consumer<NavigatorListener> call) {
    for (NavigatorListener listener : listeners) {
      // An earlier listener may have closed this one's subscription.
      if (listeners.contains(listener)) {
        call.accept(listener);
      }
    }
  }

  private boolean dispatch(PageEvent event) {
    try {
      boolean fired = machine.send(event.kind(), event);
      news.addFirst(fired ? listener -> listener.onEvent(event) : NavigatorListener::onRefused);

      return fired;
    } catch (MachineException failure) {
      // The sets are whole after any failure, and a new machine finds its state from them.
      machine = CHART.start(machine.engine(), sets);

      Throwables.throwIfUnchecked(requireNonNullElse(failure.getCause(), failure));
      throw failure;
    }
  }
}

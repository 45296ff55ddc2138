package dev.tickstate.multichecker.ui;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import dev.tickstate.fsm.input.Device;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.input.Press;
import dev.tickstate.fsm.menu.Hit;
import dev.tickstate.fsm.menu.MenuFrame;
import dev.tickstate.fsm.menu.MenuSource;
import dev.tickstate.fsm.menu.OpenMenu;
import dev.tickstate.fsm.menu.Viewport;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.multichecker.MenuDefinition;
import dev.tickstate.multichecker.MenuLayout;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.Multichecker;
import dev.tickstate.multichecker.MulticheckerConfiguration;
import dev.tickstate.multichecker.MulticheckerItem;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The bridge between a {@link MenuSystem} and a screen. It turns input into moves and choices, and
 * describes the current menu afresh on every call, so a change of lock, language or device shows at
 * once. It adds no listener, so there is nothing to dispose of.
 *
 * <p>{@link MenuCommand#ATTACK} accepts, {@link MenuCommand#BACK} and {@link MenuCommand#MENU}
 * cancel, and the four straight moves and the wheel move focus. Of the diagonals, which are Page
 * Up, Page Down, Home and End on a keyboard, the eastern two move by a page and the western two to
 * the ends.
 *
 * <p>Where a text does not fit, the diagonals scroll it instead, and accept scrolls through a line
 * of dialogue before it moves past it.
 */
public final class MulticheckerUI implements MenuSource {
  private final Presenter presenter;
  private final Narrator narrator;
  private final MenuSystem menus;
  private @Nullable Multichecker pinned;

  private @Nullable MenuView lastFrame;

  /** What the player last saw. A hit on a picture that is out of date is ignored. */
  private @Nullable Multichecker seenMenu;

  private boolean seenOpen;

  private int linesInView = MenuDefinition.MAX_ITEMS;

  private MulticheckerUI(MenuSystem menus, Translator translator) {
    this.menus = menus;
    this.presenter = new Presenter(translator);
    this.narrator = new Narrator(presenter);
  }

  /** Returns a UI that shows whichever menu is {@link MenuSystem#current()}. */
  public static MulticheckerUI of(MenuSystem menus, Translator translator) {
    return new MulticheckerUI(requireNonNull(menus), requireNonNull(translator));
  }

  /**
   * Shows only that menu, even beneath another; it takes input only while it is the current one.
   * Null goes back to showing the current one.
   *
   * @throws IllegalArgumentException if it belongs to another system
   */
  public void setMultichecker(@Nullable Multichecker menu) {
    checkArgument(menu == null || menu.system().equals(menus), "%s is of another system", menu);
    this.pinned = menu;
  }

  /**
   * Returns the player's settings for dialogue: its speed, advancing by itself, and skipping.
   *
   * @since 0.3.0
   */
  public Reading reading() {
    return presenter.reading;
  }

  /**
   * Shows the lines and answers so far in place of the open menu, if there are any. Moves scroll
   * them, and any other command goes back to the menu.
   *
   * @since 0.3.0
   */
  public void showBacklog() {
    multichecker().ifPresent(narrator::showBacklog);
  }

  /** Returns the menu that shows, open or prompting. */
  public Optional<Multichecker> multichecker() {
    return pinned == null ? menus.current() : Optional.of(pinned).filter(MulticheckerUI::isPresent);
  }

  /** Opens the menu that shows, or returns it to its prompt, with its pause. */
  public void setShowed(boolean showed) {
    multichecker().ifPresent(showed ? Multichecker::open : Multichecker::close);
  }

  /**
   * Takes one tick's input; call it whether or not time is stopped. A press that opens, closes or
   * changes the menu or its line is consumed, and the rest of that tick's presses are dropped.
   *
   * @return whether a menu took the input, so that the game should not act on it
   */
  public boolean tick(Input input) {
    presenter.noteDevice(input);
    Multichecker menu = takingInput().orElse(null);
    presenter.backlog.follow(menu);
    if (menu == null) {
      reading().setSkipping(false);
      return false;
    }
    boolean inBacklog = presenter.backlog.isOpen();
    boolean wasOpen = menu.isOpen();
    boolean taken = wasOpen;
    if (inBacklog || menu.line().isPresent()) {
      scrollText(input.pointer().scroll());
    } else {
      scroll(input.pointer().scroll());
    }
    for (Press press : input.presses()) {
      if (press.command() instanceof MenuCommand command
          && (wasOpen || command == MenuCommand.ATTACK)
          && (command.isMove() || !press.repeat())) {
        taken = true;
        boolean hadLine = menu.line().isPresent();
        perform(menu, command);
        boolean spoke = command == MenuCommand.ATTACK && (hadLine || menu.line().isPresent());
        if (spoke
            || inBacklog != presenter.backlog.isOpen()
            || !wasOpen
            || !menu.isOpen()
            || !takingInput().equals(Optional.of(menu))) {
          input.consume();
          return true;
        }
      }
    }
    narrator.idle(menu);
    return taken;
  }

  /**
   * As {@link #tick(Input)}, and with the pointer on a part of the last frame or view.
   *
   * @since 0.2.0
   */
  @Override
  public boolean tick(Input input, Hit under) {
    Multichecker menu = under instanceof Hit.None ? null : takingInput().orElse(null);
    if (menu != null
        && menu.equals(seenMenu)
        && seenOpen == menu.isOpen()
        && (under instanceof Hit.Give || !presenter.backlog.isOpen())) {
      if (input.pointer().clicked()) {
        presenter.noteDevice(input);
        click(menu, under);
        input.consume();
        return true;
      } else if (input.pointer().moved()) {
        point(under.row());
      }
    }
    return tick(input);
  }

  private void click(Multichecker menu, Hit hit) {
    if (hit instanceof Hit.Row) {
      tap(hit.row());
    } else if (hit instanceof Hit.Step step) {
      tapValue(step.row(), step.steps());
    } else if (hit instanceof Hit.Slide slide) {
      slide(menu, slide.row(), slide.fraction());
    } else if (hit instanceof Hit.Scroll arrow) {
      scroll(arrow.lines());
    } else if (hit instanceof Hit.Give give
        && give.command() instanceof MenuCommand command
        && (menu.isOpen() || command == MenuCommand.ATTACK)) {
      perform(menu, command);
    }
  }

  private void slide(Multichecker menu, int id, double fraction) {
    point(id);
    if (id >= 0 && id < menu.items().size()) {
      menu.items().get(id).value().ifPresent(range -> {
        double wanted =
            range.min() + Math.max(0, Math.min(1, fraction)) * (range.max() - range.min());
        double distance = wanted - menus.keys().number(range.number());
        int steps = Ints.saturatedCast(Math.round(distance / range.step()));
        if (steps != 0) {
          tapValue(id, steps);
        }
      });
    }
  }

  private void perform(Multichecker menu, MenuCommand command) {
    if (narrator.perform(menu, command)) {
      return;
    }
    switch (command) {
      case ATTACK -> menu.accept();
      case BACK, MENU -> menu.cancel();
      case MOVE_NORTH_EAST -> scroll(-linesInView);
      case MOVE_SOUTH_EAST -> scroll(linesInView);
      case MOVE_NORTH_WEST -> menu.setCurrentId(Collections.min(menu.visibleIds()));
      case MOVE_SOUTH_WEST -> menu.setCurrentId(Collections.max(menu.visibleIds()));
      default -> {
        if (command.isMove()) {
          move(menu, command.dx(), command.dy());
        }
      }
    }
  }

  private static void move(Multichecker menu, int dx, int dy) {
    MenuLayout layout = menu.definition().layout();
    boolean onValue = menu.items().get(menu.currentId()).value().isPresent();
    if (onValue && layout == MenuLayout.VERTICAL && dx != 0) {
      menu.adjust(menu.currentId(), dx);
    } else if (onValue && layout == MenuLayout.HORIZONTAL && dy != 0) {
      menu.adjust(menu.currentId(), -dy);
    } else if (dy != 0) {
      menu.setCurrentId(new Arrangement(menu).linesAway(dy, menu.definition().wrap()));
    } else if (layout != MenuLayout.VERTICAL) {
      menu.moveFocus(dx);
    }
  }

  /** Gives focus to the item under a moving pointer. Nothing depends on it being called. */
  public void point(int id) {
    takingInput().filter(MulticheckerUI::listsItems).ifPresent(menu -> menu.setCurrentId(id));
  }

  /**
   * Focuses and chooses a tapped item. A locked one keeps the focus, so that its reason shows. A
   * finger cannot hover, so a single action with a description is only focused by its first tap.
   */
  public void tap(int id) {
    Optional<Multichecker> tapped = takingInput().filter(Multichecker::isOpen);
    boolean readFirst = tapped.filter(menu -> isUnread(menu, id)).isPresent();
    point(id);
    if (!readFirst) {
      tapped.filter(Multichecker::isOpen).ifPresent(menu -> menu.choose(id));
    }
  }

  private static boolean isUnread(Multichecker menu, int id) {
    if (id == menu.currentId() || menu.refusal(id).isPresent()) {
      return false;
    }
    MulticheckerItem item = menu.items().get(id);
    return !item.description().isEmpty() && !item.toggled() && item.value().isEmpty();
  }

  /** Focuses a value item and moves it by that many steps, for a tap on one of its arrows. */
  public void tapValue(int id, int steps) {
    point(id);
    takingInput().filter(Multichecker::isOpen).ifPresent(menu -> menu.adjust(id, steps));
  }

  /** Moves focus by that many rows, or columns in a horizontal menu, never going round. */
  private void scroll(int lines) {
    if (lines != 0) {
      takingInput()
          .filter(MulticheckerUI::listsItems)
          .ifPresent(menu -> menu.setCurrentId(new Arrangement(menu).linesAway(lines, false)));
    }
  }

  /** Returns the frame with every visible item in it; nothing if no menu shows. */
  public Optional<MenuView> view() {
    return multichecker().map(menu -> show(menu, new Viewport(), MenuDefinition.MAX_ITEMS, true));
  }

  /**
   * {@inheritDoc}
   *
   * @since 0.2.0
   */
  @Override
  public Optional<MenuFrame> frame(int lines) {
    linesInView = Ints.constrainToRange(lines, 1, MenuDefinition.MAX_ITEMS);
    MenuView frame = multichecker()
        .map(menu -> show(menu, presenter.viewport(menu), linesInView, false))
        .orElse(null);
    if (!Objects.equals(frame, lastFrame)) {
      if (frame == null || lastFrame == null || !hasSameText(frame, lastFrame)) {
        narrator.startText();
      }
      lastFrame = frame;
    }
    return Optional.ofNullable(lastFrame);
  }

  private MenuView show(Multichecker menu, Viewport viewport, int lines, boolean everyReason) {
    presenter.backlog.follow(menu);
    seenMenu = menu;
    seenOpen = menu.isOpen();
    return presenter.frame(menu, viewport, lines, everyReason);
  }

  private static boolean hasSameText(MenuView one, MenuView other) {
    return one.menu().equals(other.menu()) && one.line().equals(other.line());
  }

  @Override
  public int fitText(int linesInView, int linesInAll) {
    return narrator.text().fit(linesInView, linesInAll);
  }

  @Override
  public void scrollText(int lines) {
    if (lines != 0) {
      narrator.text().scroll(lines);
    }
  }

  /**
   * {@inheritDoc} Focus stays on its item until that leaves the view, and then keeps to the edge.
   */
  @Override
  public void scrollRows(int lines) {
    takingInput().filter(MulticheckerUI::listsItems).ifPresent(menu -> {
      Viewport viewport = presenter.viewport(menu);
      viewport.scroll(lines);
      int focus = new Arrangement(menu).focusedLine();
      scroll(viewport.nearestInView(focus) - focus);
    });
  }

  @Override
  public List<OpenMenu> openMenus() {
    return menus.openMenus().stream()
        .filter(menu -> pinned == null || pinned.equals(menu))
        .<OpenMenu>map(menu -> new Open(menu, presenter))
        .toList();
  }

  private record Open(Multichecker menu, Presenter presenter) implements OpenMenu {
    @Override
    public boolean stopsTime() {
      return menu.definition().timeStop();
    }

    @Override
    public void cameOnTop(Device device) {
      presenter.noteDevice(device);
      menu.setCovered(presenter.backlog.isOver(menu));
    }

    @Override
    public void covered() {
      menu.setCovered(true);
    }
  }

  private Optional<Multichecker> takingInput() {
    // Inside a listener the last item may be gone before the menu has closed.
    return menus
        .current()
        .filter(menu -> (pinned == null || pinned.equals(menu))
            && (!listsItems(menu) || !menu.visibleIds().isEmpty()));
  }

  private static boolean listsItems(Multichecker menu) {
    return menu.isOpen() && menu.line().isEmpty();
  }

  private static boolean isPresent(Multichecker menu) {
    return menu.isOpen() || menu.state() == MulticheckerConfiguration.State.PROMPTING;
  }
}

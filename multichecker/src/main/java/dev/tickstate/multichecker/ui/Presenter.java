package dev.tickstate.multichecker.ui;

import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Device;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.menu.Viewport;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.multichecker.MenuDefinition;
import dev.tickstate.multichecker.Multichecker;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.IntStream;

/** Describes menus in the player's language and for the device used last, as far as they show. */
final class Presenter {
  final Translator translator;

  /** Each menu has its own, so that one beneath another comes back as it was. */
  private final Map<Multichecker, Viewport> viewports = new WeakHashMap<>();

  private final Map<MenuDefinition, Outline> outlines = new WeakHashMap<>();
  private Device device = Device.KEYBOARD;
  private Bindings bindings = Bindings.menu();

  Presenter(Translator translator) {
    this.translator = translator;
  }

  void noteDevice(Input input) {
    device = input.device();
    bindings = input.bindings();
  }

  Outline outline(Multichecker menu) {
    return outlines.computeIfAbsent(menu.definition(), Outline::of);
  }

  /** Begins one drawing of a menu. */
  Picture picture(Multichecker menu) {
    return new Picture(menu);
  }

  private String glyph(MenuCommand command) {
    return bindings
        .glyph(command, device)
        .or(() -> bindings.glyph(command, Device.KEYBOARD))
        .orElse("");
  }

  /** A menu at one moment. It words an item only when asked, and then only once. */
  final class Picture {
    final Multichecker menu;
    final Arrangement arrangement;
    final Wording wording;
    private final Viewport viewport;
    private final Map<Integer, ItemView> described = new HashMap<>();

    private Picture(Multichecker menu) {
      this.menu = menu;
      this.arrangement = new Arrangement(menu);
      this.wording = new Wording(menu, Presenter.this);
      this.viewport = viewports.computeIfAbsent(menu, any -> new Viewport());
      viewport.reveal(arrangement.focusedLine());
    }

    /** Returns the items that so many lines would show, without scrolling to them. */
    List<ItemView> peek(int lines) {
      return items(viewport.firstAt(lines, arrangement.lines()), lines, true);
    }

    /**
     * Scrolls as little as keeps the focus among so many lines, and describes those.
     *
     * @param everyReason whether to explain the locks of items without focus, which takes a search
     */
    Views.Menu view(int lines, boolean everyReason) {
      int first = viewport.fit(lines, arrangement.lines());
      List<ItemView> items = items(first, lines, everyReason);
      int before = menu.isOpen() ? first * arrangement.perLine() : 0;
      return new Views.Menu(
          menu,
          menu.isOpen(),
          wording.prompt(arrangement.ids()),
          device,
          glyph(MenuCommand.ATTACK),
          glyph(device == Device.GAMEPAD ? MenuCommand.BACK : MenuCommand.MENU),
          wording.menuText(menu.definition().title()),
          wording.description(),
          wording.speaker(),
          wording.line(),
          items,
          before,
          menu.isOpen() ? arrangement.ids().size() - before - items.size() : 0);
    }

    private List<ItemView> items(int firstLine, int lines, boolean everyReason) {
      List<Integer> ids = menu.isOpen() ? arrangement.ids() : List.of();
      int end = Math.min(ids.size(), (firstLine + lines) * arrangement.perLine());
      return IntStream.range(firstLine * arrangement.perLine(), end)
          .mapToObj(at -> described.computeIfAbsent(
              at,
              any -> wording.item(
                  ids.get(at), arrangement.rowOf(at), arrangement.columnOf(at), everyReason)))
          .toList();
    }
  }
}

package dev.tickstate.multichecker.ui;

import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Device;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.menu.MenuFrame.Hint;
import dev.tickstate.fsm.menu.MenuFrame.Paragraph;
import dev.tickstate.fsm.menu.MenuRow;
import dev.tickstate.fsm.menu.StyledText;
import dev.tickstate.fsm.menu.Viewport;
import dev.tickstate.fsm.text.Theme.Role;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.multichecker.DialogueLog;
import dev.tickstate.multichecker.MenuDefinition;
import dev.tickstate.multichecker.MenuLayout;
import dev.tickstate.multichecker.MenuLine;
import dev.tickstate.multichecker.Multichecker;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.WeakHashMap;
import java.util.stream.IntStream;

/** Describes menus in the player's language and for the device used last, as far as they show. */
final class Presenter {
  /** A choice's time is shown in so many steps, so that most ticks need no new frame. */
  private static final double TIME_STEPS = 200;

  final Translator translator;
  final Reading reading = new Reading();
  final Backlog backlog = new Backlog();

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

  void noteDevice(Device last) {
    device = last;
  }

  Outline outline(Multichecker menu) {
    return outlines.computeIfAbsent(menu.definition(), Outline::of);
  }

  Viewport viewport(Multichecker menu) {
    return viewports.computeIfAbsent(menu, any -> new Viewport());
  }

  /**
   * Scrolls as little as keeps the focus among so many lines, and describes those.
   *
   * @param everyReason whether to explain the locks of items without focus, which takes a search
   */
  Frame frame(Multichecker menu, Viewport viewport, int lines, boolean everyReason) {
    if (backlog.isOver(menu)) {
      return backlogFrame(menu);
    }
    var arrangement = new Arrangement(menu);
    var wording = new Wording(menu, this);
    MenuDefinition definition = menu.definition();
    boolean open = menu.isOpen();
    List<Integer> ids = open ? arrangement.ids() : List.of();
    viewport.reveal(arrangement.focusedLine());
    int first = open ? viewport.fit(lines, arrangement.lines()) * arrangement.perLine() : 0;
    int end = Math.min(ids.size(), first + lines * arrangement.perLine());
    List<ItemView> items = IntStream.range(first, end)
        .mapToObj(at ->
            wording.item(ids.get(at), arrangement.rowOf(at), arrangement.columnOf(at), everyReason))
        .toList();
    boolean horizontal = definition.layout() == MenuLayout.HORIZONTAL;
    String text = open ? wording.description() : "";
    String line = wording.line();
    return new Frame(
        menu,
        device,
        !open,
        StyledText.of(open ? wording.title() : "", Role.HEADER),
        text.isEmpty()
            ? List.of()
            : List.of(new Paragraph(StyledText.EMPTY, StyledText.of(text, Role.BODY), 0, false)),
        wording.speaker(),
        line,
        reading.revealed(menu, line),
        timeLeft(menu),
        own("more"),
        line.isEmpty() ? List.of() : menu.lastLine().map(MenuLine::tags).orElse(List.of()),
        items,
        horizontal ? Math.max(1, items.size()) : arrangement.perLine(),
        horizontal,
        first,
        ids.size() - end,
        !items.isEmpty()
            && (outline(menu).hasDetails() || items.stream().anyMatch(ItemView::isLocked)),
        open
            ? hints(menu, items)
            : List.of(hint(MenuCommand.ATTACK, wording.prompt(arrangement.ids()))));
  }

  private static OptionalDouble timeLeft(Multichecker menu) {
    double limit = (double) menu.definition().timeLimit().toNanos();
    return menu.timeLeft()
        .map(left -> OptionalDouble.of(Math.ceil(left.toNanos() / limit * TIME_STEPS) / TIME_STEPS))
        .orElse(OptionalDouble.empty());
  }

  private Frame backlogFrame(Multichecker menu) {
    return new Frame(
        menu,
        device,
        false,
        StyledText.of(own("backlog"), Role.HEADER),
        Backlog.paragraphs(menu.system().dialogue().backlog(), translator),
        "",
        "",
        0,
        OptionalDouble.empty(),
        own("more"),
        List.of(),
        List.of(),
        1,
        false,
        0,
        0,
        false,
        List.of(closeHint()));
  }

  /**
   * Returns the hint that accepts, those for reading, and the one that closes if the player may.
   */
  private List<Hint> hints(Multichecker menu, List<ItemView> items) {
    boolean onValue =
        items.stream().anyMatch(item -> item.isFocused() && item.kind() == MenuRow.Kind.VALUE);
    String verb = menu.line().isPresent() ? "continue" : onValue ? "change" : "choose";
    List<Hint> hints = new ArrayList<>(List.of(hint(MenuCommand.ATTACK, own(verb))));
    if (reading.offersControlsIn(menu)) {
      DialogueLog log = menu.system().dialogue();
      if (!log.backlog().isEmpty()) {
        hints.add(hint(MenuCommand.ACTION_1, own("backlog")));
      }
      if (menu.line().isPresent()) {
        hints.add(hint(MenuCommand.ACTION_2, own(reading.isAutoAdvancing() ? "manual" : "auto")));
      }
      if (menu.line().filter(log::isSeen).isPresent()) {
        hints.add(hint(MenuCommand.ACTION_3, own("skip")));
      }
    }
    if (menu.definition().cancellable()) {
      hints.add(closeHint());
    }
    return List.copyOf(hints);
  }

  private String own(String name) {
    return MenuTexts.translate(translator, name);
  }

  private Hint closeHint() {
    return new Hint(
        glyph(device == Device.GAMEPAD ? MenuCommand.BACK : MenuCommand.MENU),
        own("close"),
        Optional.of(MenuCommand.BACK));
  }

  private Hint hint(MenuCommand command, String label) {
    return new Hint(glyph(command), label, Optional.of(command));
  }

  private String glyph(MenuCommand command) {
    return bindings
        .glyph(command, device)
        .or(() -> bindings.glyph(command, Device.KEYBOARD))
        .orElse("");
  }
}

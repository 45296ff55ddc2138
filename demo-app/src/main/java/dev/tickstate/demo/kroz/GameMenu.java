package dev.tickstate.demo.kroz;

import com.google.common.base.Ascii;
import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.demo.stage.PageSounds;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.text.Surface;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.kroz.KrozCommand;
import dev.tickstate.pagesets.Item;
import dev.tickstate.pagesets.MenuPage;
import dev.tickstate.pagesets.Navigator;
import dev.tickstate.pagesets.PageEvent;
import dev.tickstate.pagesets.PageSet;
import dev.tickstate.pagesets.PageTree;
import dev.tickstate.pagesets.Text;
import java.time.Duration;
import java.util.List;

/** The menu that Esc opens over a game, which stands still behind it. */
final class GameMenu implements DemoScene {
  private static final String NAME = "game";
  private static final int LEFT = 7;
  private static final int TOP = 3;
  private static final int COLUMNS = 52;
  private static final int ROWS = 18;

  private final Services services;
  private final Descent descent;
  private final Navigator navigator;

  /** Creates a menu that says when it closes, and when the player asks to save and leave. */
  GameMenu(Services services, Descent descent, Runnable closing, Runnable leaving) {
    this.services = services;
    this.descent = descent;
    MenuPage page = MenuPage.of("kroz.pause")
        .promptLine(Text.literal(""))
        .action(item("resume"), closing)
        .action(item("leave"), leaving);
    for (KrozCommand command : List.of(KrozCommand.SAVE, KrozCommand.RESTORE, KrozCommand.QUIT)) {
      page.action(item(Ascii.toLowerCase(command.name())), () -> {
        descent.order(command);
        closing.run();
      });
    }
    PageSounds.addVolume(page, services);
    page.item(item("instructions"), PageEvent.sub(InstructionPages.NAME));
    PageSet instructions = new InstructionPages(services, descent::skin).set();
    navigator = Navigator.start(
        PageTree.of(PageSet.of(NAME, page), List.of(instructions)), services.engine());
    navigator.addListener(new PageSounds(services.sound()));
    navigator.addListener((set, completed) -> closing.run());
  }

  private static Item item(String name) {
    return Item.of("kroz.pause." + name).withHint("kroz.pause." + name + ".hint");
  }

  @Override
  public void tick(Input input, Duration step) {
    navigator.tick(isBoxed() ? input.inCells(LEFT + 1, TOP + 1, 1, 1) : input);
  }

  @Override
  public void render(Canvas canvas, double fraction) {
    Theme theme = descent.skin().theme();
    Surface surface = canvas.cells();
    if (isBoxed()) {
      descent.render(canvas, fraction);
      canvas.blendRect(0, 0, canvas.width(), canvas.height(), 0, 0.4);
      Surface box = surface.area(LEFT, TOP, COLUMNS, ROWS);
      box.border(theme.style(Theme.Role.HEADER));
      surface = box.area(1, 1, COLUMNS - 2, ROWS - 2);
    } else if (theme.equals(Theme.CLASSIC)) {
      // The legend's blue tiles would vanish on this theme's blue pages.
      theme = Theme.MIDNIGHT;
    }
    navigator.draw(surface, theme, services.translations());
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return navigator.machines();
  }

  /** The instructions need the whole screen. */
  private boolean isBoxed() {
    return navigator.path().size() == 1;
  }
}

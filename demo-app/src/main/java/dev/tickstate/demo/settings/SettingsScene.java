package dev.tickstate.demo.settings;

import dev.tickstate.demo.controls.GameControls;
import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Font;
import dev.tickstate.demo.menus.MenuResources;
import dev.tickstate.demo.menus.MenuSounds;
import dev.tickstate.demo.stage.Attraction;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.demo.stage.PageSounds;
import dev.tickstate.demo.stage.Preferences;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.menu.CellRenderer;
import dev.tickstate.fsm.menu.MenuStack;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Theme.Role;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.Multichecker;
import dev.tickstate.multichecker.ui.MulticheckerUI;
import dev.tickstate.pagesets.PageMenus;
import dev.tickstate.pagesets.PageSet;
import dev.tickstate.pagesets.PageTree;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/**
 * The preferences as one Multichecker, with the pages of controls stacked above it. Closing it
 * leads back to the title menu.
 */
final class SettingsScene implements DemoScene {
  private static final int LEFT = 8 * Font.WIDTH;
  private static final int TOP = 7 * Font.HEIGHT;
  private static final int COLUMNS = 64;
  private static final int ROWS = 17;
  private static final int SWATCH = 24;
  private static final List<Role> SWATCHES =
      List.of(Role.BODY, Role.HEADER, Role.ACCENT, Role.MUTED, Role.WARNING);

  private final Services services;
  private final MenuSounds sounds = new MenuSounds();
  private final Multichecker menu;
  private final PageMenus pages;
  private final CellRenderer renderer;

  SettingsScene(Services services, List<Attraction> games) {
    this.services = services;
    List<PageSet> controls = GameControls.sets(services, games);
    this.pages = PageMenus.of(
        PageTree.of(controls.get(0), controls.subList(1, controls.size())),
        services.translations());
    pages.addListener(new PageSounds(services.sound()));

    MenuSystem menus = MenuSystem.builder().engine(services.engine()).build();
    new PreferenceKeys(services, menus.keys()).bindAll();
    menus.actions().function("restore_defaults", this::restoreDefaults);
    menus.actions().function("open_controls", () -> pages.open(GameControls.NAME));
    this.menu =
        menus.add(MenuResources.read(SettingsScene.class, "settings.yaml").menu());
    menus.addListener(sounds);

    MenuStack stack = new MenuStack();
    stack.add(MulticheckerUI.of(menus, services.translations()));
    stack.add(pages);
    this.renderer = new CellRenderer(stack, CellRenderer.Anchor.TOP);
  }

  private void restoreDefaults() {
    services.changePreferences(
        now -> Preferences.DEFAULT.withName(now.name()).withLanguage(now.language()));
  }

  @Override
  public void tick(Input input, Duration step) {
    renderer.tick(input.inCells(LEFT, TOP, Font.WIDTH, Font.HEIGHT));
    menu.system().tick(step);
    sounds.play(services.sound());
    if (!menu.isOpen()) {
      services.showMenu();
    }
  }

  @Override
  public void render(Canvas canvas, double fraction) {
    Theme theme = services.theme();
    canvas.clear(theme.style(Role.BODY).background());
    String title = services.translations().translate("settings.title");
    canvas.textCentred(width() / 2, 32, title, theme.style(Role.HEADER).foreground(), 3);
    int x = (width() - SWATCHES.size() * SWATCH) / 2;
    for (Role role : SWATCHES) {
      canvas.fillRect(x + 2, 88, SWATCH - 4, 4, theme.style(role).foreground());
      x += SWATCH;
    }
    renderer.draw(canvas.cells(LEFT, TOP, COLUMNS, ROWS), theme);
  }

  @Override
  public Bindings bindings() {
    return services.bindings("menu", Bindings.menu());
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return Stream.concat(pages.machines().stream(), menu.machines().stream()).toList();
  }

  @Override
  public void inspect(Inspection inspection) {
    menu.inspect(inspection);
  }
}

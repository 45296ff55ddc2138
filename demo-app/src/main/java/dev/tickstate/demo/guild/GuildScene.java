package dev.tickstate.demo.guild;

import com.google.common.collect.Lists;
import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Font;
import dev.tickstate.demo.menus.MenuSounds;
import dev.tickstate.demo.sound.Clip;
import dev.tickstate.demo.sound.Cue;
import dev.tickstate.demo.sound.Wave;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.input.Pointer;
import dev.tickstate.fsm.input.Press;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.multichecker.Multichecker;
import dev.tickstate.multichecker.ui.CellMenuRenderer;
import dev.tickstate.multichecker.ui.MulticheckerUI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A hall to walk along, above whichever menu the player has opened. */
final class GuildScene implements DemoScene {
  private static final Clip COINS =
      Clip.notes(Wave.SQUARE, 45, 0, 0, 1319, 1760, 1760).faded();

  private final Services services;
  private final Guild guild;
  private final Walker walker;
  private final MenuSounds sounds = new MenuSounds();
  private final MulticheckerUI ui;
  private final CellMenuRenderer renderer;
  private final TreePanel tree;
  private final Picture picture;
  private final Hud hud;

  /** The player asked to use the place while still on the way there. */
  private boolean useOnArrival;

  private boolean leaving;

  GuildScene(Services services, @Nullable Path editedMenus) {
    this.services = services;
    this.guild = new Guild(services, editedMenus, () -> leaving = true);
    this.walker = new Walker(guild.place());
    this.ui = MulticheckerUI.of(guild.menus, this::translate);
    this.renderer = CellMenuRenderer.of(ui, CellMenuRenderer.Anchor.TOP);
    this.tree = new TreePanel(ui, services.translations());
    this.picture = new Picture(guild, walker);
    this.hud = new Hud(guild, services.translations());
    guild.offerMenu(true);
    guild.menus.addListener(sounds);
    guild.menus.addLineListener((menu, line) -> sounds.add(Cue.FOCUS));
  }

  /** All that shows as used is what the smith has sold. */
  private String translate(String key, Object... arguments) {
    return services
        .translations()
        .translate(key.equals("multichecker.used") ? "guild.owned" : key, arguments);
  }

  Guild guild() {
    return guild;
  }

  @Override
  public void tick(Input input, Duration step) {
    double gold = guild.keys.number("gold");
    hud.noteDevice(input);
    Optional<Station> tapped = tappedStation(input.pointer());
    if (tapped.isPresent()) {
      Lists.reverse(guild.menus.openMenus()).forEach(Multichecker::cancel);
      goTo(tapped.get());
      useOnArrival = true;
    } else if (isTreeOpen()) {
      tree.tick(input);
    } else if (guild.isAnyMenuOpen()) {
      renderer.tick(inPanel(input));
    } else {
      steer(input);
    }
    walk();
    guild.tick(step);
    picture.tick();
    sounds.play(services.sound());
    if (guild.keys.number("gold") != gold) {
      services.sound().play(COINS);
    }
    if (leaving) {
      services.showMenu();
    }
  }

  @Override
  public void tickPaused(Input input, Duration step) {
    tick(input, step);
  }

  /** A tap on another part of the hall leads there even from an open menu. */
  private Optional<Station> tappedStation(Pointer pointer) {
    boolean inHall = pointer.y() >= Picture.TOP && pointer.y() < Hud.PANEL_TOP;
    if (!pointer.clicked() || !inHall || Picture.showsCellar(guild)) {
      return Optional.empty();
    }
    return Optional.of(Station.nearest(pointer.x() / Picture.SCALE))
        .filter(station -> station != guild.place() || !guild.isAnyMenuOpen());
  }

  private void steer(Input input) {
    Pointer pointer = input.pointer();
    if (input.pressed(MenuCommand.MENU) || (pointer.clicked() && hud.isOnLeave(pointer))) {
      guild.menus.find("leaving").ifPresentOrElse(Multichecker::open, () -> leaving = true);
    } else if (!renderer.tick(inPanel(input))) {
      for (Press press : input.presses()) {
        if (press.command() == MenuCommand.MOVE_WEST || press.command() == MenuCommand.MOVE_EAST) {
          goTo(Station.at(guild.place().index + ((MenuCommand) press.command()).dx()));
        } else if (press.command() == MenuCommand.ATTACK) {
          useOnArrival = true;
        }
      }
    }
  }

  private void goTo(Station place) {
    if (place != guild.place()) {
      useOnArrival = false;
      guild.setPlace(place);
      sounds.add(Cue.FOCUS);
    }
  }

  private void walk() {
    if (!guild.isTimeStopped()) {
      walker.stepToward(guild.place());
    }
    boolean arrived = walker.isAt(guild.place());
    guild.offerMenu(arrived);
    if (arrived && useOnArrival) {
      useOnArrival = false;
      guild.menuAt(guild.place()).ifPresent(Multichecker::accept);
    }
  }

  private boolean isTreeOpen() {
    return guild.isOpen(Station.TUTOR)
        && ui.multichecker().equals(guild.menuAt(Station.TUTOR))
        && ui.multichecker().flatMap(Multichecker::line).isEmpty();
  }

  private Input inPanel(Input input) {
    return input.inCells(
        0, guild.isAnyMenuOpen() ? Hud.PANEL_TOP : Hud.PROMPT_TOP, Font.WIDTH, Font.HEIGHT);
  }

  @Override
  public void render(Canvas canvas, double fraction) {
    Theme theme = services.theme();
    canvas.clear(theme.style(Theme.Role.BODY).background());
    picture.draw(canvas);
    hud.draw(canvas, theme);
    if (isTreeOpen()) {
      tree.draw(canvas, theme);
    } else {
      renderer.draw(guild.isAnyMenuOpen() ? Hud.panel(canvas) : Hud.promptRow(canvas), theme);
    }
  }

  @Override
  public void onExit() {
    guild.close();
  }

  @Override
  public Bindings bindings() {
    return services.bindings("menu", Bindings.menu());
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return guild.menus.machines();
  }

  @Override
  public void inspect(Inspection inspection) {
    guild.menus.inspect(inspection);
  }
}

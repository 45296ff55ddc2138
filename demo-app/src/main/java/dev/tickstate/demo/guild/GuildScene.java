package dev.tickstate.demo.guild;

import com.google.common.collect.Lists;
import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Font;
import dev.tickstate.demo.guild.GuildScreens.Cause;
import dev.tickstate.demo.guild.GuildScreens.Screen;
import dev.tickstate.demo.menus.MenuSounds;
import dev.tickstate.demo.sound.Clip;
import dev.tickstate.demo.sound.Cue;
import dev.tickstate.demo.sound.Wave;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.input.Pointer;
import dev.tickstate.fsm.input.Press;
import dev.tickstate.fsm.menu.CellRenderer;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.multichecker.Multichecker;
import dev.tickstate.multichecker.ui.MulticheckerUI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A hall to walk along, above whichever menu the player has opened. */
final class GuildScene implements DemoScene {
  static final Chart<Screen, Cause, GuildScene> CHART = Chart.of(new GuildScreens());

  private static final Clip COINS =
      Clip.notes(Wave.SQUARE, 45, 0, 0, 1319, 1760, 1760).faded();

  private final Services services;
  private final Guild guild;
  private final Walker walker;
  private final MenuSounds sounds = new MenuSounds();
  private final MulticheckerUI ui;
  private final CellRenderer renderer;
  private final TreePanel tree;
  private final Picture picture;
  private final Hud hud;

  private final Machine<Screen, Cause, GuildScene> screens;

  /** This tick's input, for the chart's actions. */
  private Input input = Input.of();

  GuildScene(Services services, @Nullable Path editedMenus) {
    this.services = services;
    this.guild = new Guild(services, editedMenus, this::leave);
    this.walker = new Walker(guild.place());
    this.ui = MulticheckerUI.of(guild.menus, this::translate);
    this.renderer = new CellRenderer(ui, CellRenderer.Anchor.TOP);
    ui.reading().setLettersPerSecond(90);
    ui.reading().offerControls(true);
    this.tree = new TreePanel(ui, services.translations());
    this.picture = new Picture(guild, walker);
    this.hud = new Hud(guild, services.translations());
    guild.offerMenu(true);
    guild.menus.addListener(sounds);
    this.screens = CHART.start(services.engine(), this);
    guild.menus.addLineListener((menu, line) -> {
      sounds.add(Cue.FOCUS);
      screens.send(Cause.NEW_LINE);
    });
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
    this.input = input;
    guild.tick(step);
    screens.tick();
    sounds.play(services.sound());
    if (guild.keys.number("gold") != gold) {
      services.sound().play(COINS);
    }
    if (screens.isFinished()) {
      services.showMenu();
    }
  }

  @Override
  public void tickPaused(Input input, Duration step) {
    tick(input, step);
  }

  void steer() {
    Pointer pointer = input.pointer();
    followTap();
    if (input.pressed(MenuCommand.MENU) || (pointer.clicked() && hud.isOnLeave(pointer))) {
      guild.menus.find("leaving").ifPresentOrElse(Multichecker::open, this::leave);
    } else if (!renderer.tick(input.inCells(0, Hud.PROMPT_TOP, Font.WIDTH, Font.HEIGHT))) {
      for (Press press : input.presses()) {
        if (press.command() == MenuCommand.MOVE_WEST || press.command() == MenuCommand.MOVE_EAST) {
          goTo(Station.at(guild.place().index + ((MenuCommand) press.command()).dx()));
        } else if (press.command() == MenuCommand.ATTACK) {
          screens.send(Cause.USE);
        }
      }
    }
  }

  /** A tap on another part of the hall leads there even from an open menu. */
  void followTap() {
    Pointer pointer = input.pointer();
    if (pointer.clicked() && pointer.y() >= Picture.TOP && pointer.y() < Hud.PANEL_TOP) {
      Station tapped = Station.nearest(pointer.x() / Picture.SCALE);
      if (tapped != guild.place() || !guild.isAnyMenuOpen()) {
        Lists.reverse(guild.menus.openMenus()).forEach(Multichecker::cancel);
        if (!guild.isAnyMenuOpen()) {
          goTo(tapped);
          screens.send(Cause.USE);
        }
      }
    }
  }

  private void goTo(Station place) {
    if (place != guild.place()) {
      guild.setPlace(place);
      sounds.add(Cue.FOCUS);
      screens.send(Cause.WALK);
    }
  }

  void walk() {
    if (!guild.isTimeStopped()) {
      walker.stepToward(guild.place());
    }
    guild.offerMenu(hasArrived());
  }

  boolean hasArrived() {
    return walker.isAt(guild.place());
  }

  void usePlace() {
    guild.menuAt(guild.place()).ifPresent(Multichecker::accept);
  }

  void useList() {
    renderer.tick(input.inCells(0, Hud.PANEL_TOP, Font.WIDTH, Font.HEIGHT));
  }

  void useTree() {
    tree.tick(input);
  }

  boolean isTreeOnTop() {
    return guild
        .menuAt(Station.TUTOR)
        .filter(tutor -> tutor.isOpen()
            && tutor.line().isEmpty()
            && ui.multichecker().equals(Optional.of(tutor)))
        .isPresent();
  }

  private void leave() {
    screens.send(Cause.LEAVE);
  }

  @Override
  public void render(Canvas canvas, double fraction) {
    Theme theme = services.theme();
    canvas.clear(theme.style(Theme.Role.BODY).background());
    hud.drawStatus(canvas, theme);
    switch (screens.state()) {
      case CELLAR -> picture.drawCellar(canvas);
      case ENDING -> picture.drawEnding(canvas, screens.ticksIn(Screen.ENDING));
      case CARD -> ui.view().ifPresent(card -> picture.drawCard(canvas, card));
      default -> {
        picture.drawHall(canvas);
        hud.drawNames(canvas, theme);
      }
    }
    switch (screens.state()) {
      case TREE -> tree.draw(canvas, theme);
      case LIST, CELLAR, ENDING, CARD -> renderer.draw(Hud.panel(canvas), theme);
      default -> {
        hud.drawJournal(canvas, theme);
        renderer.draw(Hud.promptRow(canvas), theme);
      }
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
    return Stream.concat(guild.menus.machines().stream(), Stream.of(screens)).toList();
  }

  @Override
  public void inspect(Inspection inspection) {
    guild.menus.inspect(inspection);
  }
}

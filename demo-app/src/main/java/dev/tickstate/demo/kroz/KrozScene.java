package dev.tickstate.demo.kroz;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Font;
import dev.tickstate.demo.sound.Cue;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.kroz.KrozSettings;
import dev.tickstate.kroz.KrozView;
import dev.tickstate.kroz.SavedGame;
import dev.tickstate.pagesets.Navigator;
import dev.tickstate.pagesets.NavigatorListener;
import dev.tickstate.pagesets.PageEvent;
import dev.tickstate.pagesets.PageSet;
import dev.tickstate.pagesets.PageTree;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Kroz from its title page on: the menu tree, and the game that is being played in its place. */
final class KrozScene implements DemoScene, Launcher {
  private final Services services;
  private final Archive archive;
  private final EndingPages ending;
  private final Navigator menus;
  private @Nullable Descent descent;

  KrozScene(Services services) {
    this.services = services;
    archive = new Archive(services);
    ending = new EndingPages(services, archive, this);
    List<PageSet> branches = Stream.of(
            List.of(MainPages.menu(services)),
            new StartPages(services, archive, this).sets(),
            new ReplayPages(services, archive, this).sets(),
            List.of(new InstructionPages(services).set()),
            new HistoryPages(services, archive).sets(),
            ending.sets())
        .flatMap(List::stream)
        .toList();
    menus = Navigator.start(PageTree.of(MainPages.title(services), branches), services.engine());
    menus.addListener(new MenuListener());
  }

  @Override
  public void start(KrozSettings settings) {
    descent = Descent.start(services, archive, settings);
  }

  @Override
  public void resume(SavedGame saved) {
    descent = Descent.resume(services, archive, saved);
  }

  /** Returns the game being played, if the menus are not showing. */
  Optional<KrozView> view() {
    return Optional.ofNullable(descent).map(playing -> playing.game().view());
  }

  @Override
  public void tick(Input input, Duration step) {
    Input inCells = input.inCells(0, 0, Font.WIDTH, Font.HEIGHT);
    Descent playing = descent;
    if (playing == null) {
      menus.tick(inCells);
      return;
    }
    playing.tick(inCells);
    if (playing.game().isOver()) {
      descent = null;
      input.consume();
      menus.send(ending.after(playing.game().view()));
    }
  }

  @Override
  public void tickPaused(Input input, Duration step) {
    if (descent != null) {
      descent.interrupt();
    }
  }

  @Override
  public void render(Canvas canvas, double fraction) {
    if (descent == null) {
      Theme theme =
          StartPages.highlightedTheme(menus.view(services.translations())).orElse(services.theme());
      menus.draw(canvas.cells(), theme, services.translations());
    } else {
      descent.render(canvas);
    }
  }

  @Override
  public boolean wantsText() {
    return descent == null && menus.view(services.translations()).fieldText().isPresent();
  }

  @Override
  public Bindings bindings() {
    return descent == null ? Bindings.menu() : descent.bindings();
  }

  @Override
  public void onExit() {
    ending.keepUnsignedScore();
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return descent == null ? menus.machines() : descent.game().machines();
  }

  private final class MenuListener implements NavigatorListener {
    @Override
    public void onRootExit(String set, boolean completed) {
      if (set.equals(EndingPages.RESULT)) {
        menus.send(ending.afterResult());
      } else if (set.equals(MainPages.MENU) || (set.equals(MainPages.TITLE) && !completed)) {
        services.showMenu();
      } else {
        menus.send(PageEvent.switchTo(MainPages.MENU));
      }
    }

    @Override
    public void onEvent(PageEvent event) {
      switch (event.kind()) {
        case HOME, PREVIOUS, PREVIOUS_CLEAR -> services.sound().play(Cue.BACK);
        case SWITCH -> {}
        default -> services.sound().play(Cue.CHOICE);
      }
    }

    @Override
    public void onCursorMoved() {
      services.sound().play(Cue.FOCUS);
    }

    @Override
    public void onRefused() {
      services.sound().play(Cue.REFUSAL);
    }
  }
}

package dev.tickstate.demo.kroz;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.demo.stage.PageSounds;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Translations;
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
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The menu tree from the title page on, with the pages that follow a game. */
final class Menus implements DemoScene {
  private final Services services;
  private final Archive archive;
  private final EndingPages ending;
  private final Navigator navigator;

  Menus(Services services, Archive archive, Launcher launcher) {
    this.services = services;
    this.archive = archive;
    ending = new EndingPages(services, archive, launcher);
    Supplier<Skin> skin = () -> new ThemedSkin(archive.theme(), services.translations());
    List<PageSet> branches = Stream.of(
            List.of(MainPages.menu(archive)),
            new StartPages(services, archive, launcher, this::send).sets(),
            new ReplayPages(services, archive, launcher).sets(),
            List.of(new InstructionPages(services, skin).set()),
            new HistoryPages(services, archive).sets(),
            ending.sets())
        .flatMap(List::stream)
        .toList();
    navigator = Navigator.start(PageTree.of(MainPages.title(archive), branches), services.engine());
    navigator.addListener(new PageSounds(services.sound()));
    navigator.addListener(new Routing());
  }

  private void send(PageEvent event) {
    navigator.send(event);
  }

  void showMainMenu() {
    navigator.send(PageEvent.switchTo(MainPages.MENU));
  }

  void showEnding(KrozView game, SavedGame levelStart) {
    navigator.send(ending.after(game, levelStart));
  }

  @Override
  public void tick(Input input, Duration step) {
    navigator.tick(input);
  }

  @Override
  public void render(Canvas canvas, double fraction) {
    Translations texts = services.translations();
    Theme theme = StartPages.highlightedTheme(navigator.view(texts)).orElse(archive.theme());
    navigator.draw(canvas.cells(), theme, texts);
  }

  @Override
  public boolean wantsText() {
    return navigator.view(services.translations()).fieldText().isPresent();
  }

  void enterScore() {
    ending.enterScore();
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return navigator.machines();
  }

  @Override
  public void inspect(Inspection inspection) {
    navigator.inspect(inspection);
  }

  private final class Routing implements NavigatorListener {
    @Override
    public void onRootExit(String set, boolean completed) {
      if (set.equals(EndingPages.RESULT) || set.equals(EndingPages.SIGN)) {
        navigator.send(ending.afterResult());
      } else if (set.equals(MainPages.MENU) || (set.equals(MainPages.TITLE) && !completed)) {
        services.showMenu();
      } else {
        showMainMenu();
      }
    }

    @Override
    public void onEvent(PageEvent event) {
      if (event.target().equals(Optional.of(MainPages.MENU))) {
        ending.enterScore();
        if (!archive.kept().all().isEmpty()) {
          navigator.highlight(MainPages.CONTINUE_OPTION);
        }
      }
    }
  }
}

package dev.tickstate.demo.title;

import com.google.common.collect.Iterables;
import dev.tickstate.demo.controls.GameControls;
import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Font;
import dev.tickstate.demo.sound.Cue;
import dev.tickstate.demo.stage.Attraction;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.demo.stage.Preferences;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.Pointer;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Translations;
import dev.tickstate.pagesets.Item;
import dev.tickstate.pagesets.MenuPage;
import dev.tickstate.pagesets.Navigator;
import dev.tickstate.pagesets.NavigatorListener;
import dev.tickstate.pagesets.PageEvent;
import dev.tickstate.pagesets.PageSet;
import dev.tickstate.pagesets.PageTree;
import dev.tickstate.pagesets.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The first screen: a menu beside a chart of the places it leads to. */
public final class TitleScene implements DemoScene {
  private static final String FRONT = "title";
  private static final int MENU_COLUMN = 1;
  private static final int MENU_ROW = 8;
  private static final int MENU_COLUMNS = 39;
  private static final int MENU_ROWS = 16;

  private final Services services;
  private final List<Attraction> attractions;
  private final Navigator navigator;
  private final TitleArt art = new TitleArt();

  public TitleScene(Services services, List<Attraction> attractions) {
    this.services = services;
    this.attractions = attractions;
    List<PageSet> sets = new ArrayList<>(HowToPlay.sets(services.translations()));
    sets.add(SetupWizard.set(services));
    sets.addAll(GameControls.sets(services, attractions));
    sets.add(Credits.set());
    this.navigator =
        Navigator.start(PageTree.of(PageSet.of(FRONT, menu()), sets), services.engine());
    navigator.addListener(new Reactions());
  }

  private MenuPage menu() {
    MenuPage page = MenuPage.of(Text.literal("")).promptLine(Text.literal(""));
    for (Destination place : Destination.values()) {
      page.action(item(place.key()), () -> services.open(place.attraction()));
    }
    return page.item(item("title.help"), PageEvent.sub(HowToPlay.NAME))
        .item(item("title.setup"), PageEvent.sub(SetupWizard.NAME))
        .action(item("title.settings"), () -> services.open("settings"))
        .item(item("title.controls"), PageEvent.sub(GameControls.NAME))
        .item(item("title.credits"), PageEvent.sub(Credits.NAME))
        .action(item("title.quit"), services::quit);
  }

  private static Item item(String key) {
    return Item.of(key).withHint(Text.of(key + ".hint").withRole(Theme.Role.HEADER));
  }

  /** The front page and the help topics both begin with the four destinations. */
  private boolean isBesideChart() {
    return List.of(FRONT, HowToPlay.NAME).contains(Iterables.getLast(navigator.path()));
  }

  private Preferences onTrial() {
    if (!SetupWizard.NAME.equals(Iterables.getLast(navigator.path()))) {
      return services.preferences();
    }
    return SetupWizard.onTrial(
        navigator.answers(), navigator.view(services.translations()), services.preferences());
  }

  @Override
  public void tick(Input input, Duration step) {
    art.tick();
    if (isBesideChart()) {
      tickBesideChart(input);
    } else {
      navigator.tick(input.inCells(0, 0, Font.WIDTH, Font.HEIGHT));
      services.preview(onTrial());
    }
  }

  private void tickBesideChart(Input input) {
    Pointer pointer = input.pointer();
    Optional<Destination> pointedAt = TitleArt.destinationAt(pointer.x(), pointer.y());
    if (pointedAt.isPresent() && pointer.clicked()) {
      navigator.pick(pointedAt.get().menuIndex());
      return;
    }
    if (pointer.moved()) {
      pointedAt.ifPresent(place -> navigator.highlight(place.menuIndex()));
    }
    navigator.tick(
        input.inCells(MENU_COLUMN * Font.WIDTH, MENU_ROW * Font.HEIGHT, Font.WIDTH, Font.HEIGHT));
  }

  @Override
  public void render(Canvas canvas, double fraction) {
    Translations texts = services.translations();
    if (isBesideChart()) {
      art.draw(
          canvas,
          services.preferences(),
          texts,
          navigator.view(texts).highlight().orElse(-1));
      navigator.draw(
          canvas.cells().area(MENU_COLUMN, MENU_ROW, MENU_COLUMNS, MENU_ROWS),
          services.theme(),
          texts);
      return;
    }
    navigator.draw(canvas.cells(), onTrial().theme(), texts);
    for (Destination place : Destination.values()) {
      if (navigator.path().contains(HowToPlay.setOf(place))) {
        canvas.draw(Icons.of(place), 2 * Font.WIDTH, 4, 2);
        attractions.stream()
            .filter(each -> each.name().equals(place.attraction()))
            .forEach(each -> each.illustrateHelp(canvas, navigator.view(texts).index(), services));
      }
    }
  }

  @Override
  public boolean wantsText() {
    return navigator.view(services.translations()).fieldText().isPresent();
  }

  @Override
  public Bindings bindings() {
    return services.bindings("menu", Bindings.menu());
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return navigator.machines();
  }

  @Override
  public void inspect(Inspection inspection) {
    navigator.inspect(inspection);
  }

  private final class Reactions implements NavigatorListener {
    /** Leaving the front page only moves to Quit, so that one Escape too many ends nothing. */
    @Override
    public void onRootExit(String set, boolean completed) {
      navigator.highlight(navigator.view(services.translations()).options().size() - 1);
    }

    @Override
    public void onEvent(PageEvent event) {
      boolean back = event.kind() == PageEvent.Kind.HOME || event.kind() == PageEvent.Kind.PREVIOUS;
      services.sound().play(back ? Cue.BACK : Cue.CHOICE);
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

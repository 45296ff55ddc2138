package dev.tickstate.demo.title;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.tickstate.demo.controls.GameControls;
import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Font;
import dev.tickstate.demo.stage.Attraction;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.demo.stage.PageSounds;
import dev.tickstate.demo.stage.Preferences;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.Pointer;
import dev.tickstate.fsm.text.TextLayout;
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
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The first screen: a menu beside a chart of the places it leads to. */
public final class TitleScene implements DemoScene {
  private static final Chart<TitleScreens.Screen, Void, TitleScene> CHART =
      Chart.of(new TitleScreens());
  private static final String FRONT = "title";
  private static final int MENU_COLUMN = 1;
  private static final int MENU_ROW = 8;
  private static final int MENU_COLUMNS = 39;
  private static final int MENU_ROWS = 16;

  private final Services services;
  private final List<Attraction> attractions;
  private final Standings standings;
  private final Navigator navigator;
  private final TitleArt art = new TitleArt();
  private final Machine<TitleScreens.Screen, Void, TitleScene> screens;
  private Consumer<Canvas> painter = this::paintFront;
  private Optional<Destination> continued = Optional.empty();
  private Input input = Input.of();

  public TitleScene(Services services, List<Attraction> attractions) {
    this.services = services;
    this.attractions = attractions;
    this.standings = new Standings(services, attractions);
    List<PageSet> sets = new ArrayList<>(HowToPlay.sets(services.translations()));
    sets.add(SetupWizard.set(services));
    sets.addAll(GameControls.sets(services, attractions));
    sets.add(Credits.set());
    this.navigator = Navigator.start(
        PageTree.of(PageSet.builder(FRONT).livePage(any -> menu()).build(), sets),
        services.engine());
    navigator.addListener(new PageSounds(services.sound()));
    navigator.addListener(new Reactions());
    this.screens = CHART.start(services.engine(), this);
  }

  /** Notes that an attraction is being opened, so that Continue leads to the latest game. */
  public void notePlayed(String attraction) {
    Destination.of(attraction).ifPresent(standings::notePlayed);
  }

  @Override
  public void onEntry() {
    standings.forget();
    continued = standings.unfinished();
    navigator.send(PageEvent.REFRESH);
    if (isFront() && continued.isPresent() && highlighted().isPresent()) {
      navigator.highlight(0);
    }
  }

  private boolean isFront() {
    return navigator.path().size() == 1;
  }

  /** Returns the games in the order of the page's first items, of which Continue may be one. */
  private List<Destination> listed() {
    return Stream.concat(continued.filter(any -> isFront()).stream(), Destination.IN_MENU.stream())
        .toList();
  }

  private Optional<Destination> highlighted() {
    int item = navigator.view(services.translations()).highlight().orElse(0);
    return listed().stream().skip(item).findFirst();
  }

  private MenuPage menu() {
    MenuPage page = MenuPage.of(Text.literal("")).promptLine(Text.literal(""));
    continued.ifPresent(place -> page.action(
        Item.of("title.continue")
            .withHint(Text.live(() -> Text.literal(TextLayout.truncate(
                    standings.of(place).unfinished().orElse(""), MENU_COLUMNS - 2)))
                .withRole(Theme.Role.HEADER)),
        () -> services.resume(place.attraction())));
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
  boolean listsGames() {
    return List.of(FRONT, HowToPlay.NAME).contains(Iterables.getLast(navigator.path()));
  }

  boolean isInSetup() {
    return SetupWizard.NAME.equals(Iterables.getLast(navigator.path()));
  }

  private Preferences onTrial() {
    return SetupWizard.onTrial(
        navigator.answers(), navigator.view(services.translations()), services.preferences());
  }

  @Override
  public void tick(Input given, Duration step) {
    input = given;
    screens.tick();
  }

  void steerPage() {
    navigator.tick(input.inCells(0, 0, Font.WIDTH, Font.HEIGHT));
  }

  void steerSetup() {
    steerPage();
    if (isInSetup()) {
      services.preview(onTrial());
    }
  }

  void endTrial() {
    services.preview(services.preferences());
    standings.forget();
  }

  void steerFront() {
    art.tick();
    Pointer pointer = input.pointer();
    Optional<Destination> pointedAt = TitleArt.destinationAt(pointer.x(), pointer.y());
    if (pointedAt.isPresent() && pointer.clicked()) {
      navigator.pick(listed().lastIndexOf(pointedAt.get()));
      return;
    }
    if (pointer.moved()) {
      pointedAt.ifPresent(place -> navigator.highlight(listed().lastIndexOf(place)));
    }
    navigator.tick(
        input.inCells(MENU_COLUMN * Font.WIDTH, MENU_ROW * Font.HEIGHT, Font.WIDTH, Font.HEIGHT));
  }

  void showFront() {
    painter = this::paintFront;
  }

  void showPage() {
    painter = this::paintPage;
  }

  void showSetup() {
    painter = canvas -> navigator.draw(canvas.cells(), onTrial().theme(), services.translations());
  }

  @Override
  public void render(Canvas canvas, double fraction) {
    painter.accept(canvas);
  }

  private void paintFront(Canvas canvas) {
    Translations texts = services.translations();
    art.draw(canvas, services.preferences(), texts, highlighted(), standings);
    navigator.draw(
        canvas.cells().area(MENU_COLUMN, MENU_ROW, MENU_COLUMNS, MENU_ROWS),
        services.theme(),
        texts);
  }

  private void paintPage(Canvas canvas) {
    Translations texts = services.translations();
    navigator.draw(canvas.cells(), services.theme(), texts);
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
    return ImmutableList.<MachineView<?, ?>>builder()
        .addAll(navigator.machines())
        .add(screens)
        .build();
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
  }
}

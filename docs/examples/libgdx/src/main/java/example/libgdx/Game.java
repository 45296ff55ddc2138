package example.libgdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.utils.Align;
import dev.tickstate.debugger.Debugger;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.Subscription;
import dev.tickstate.fsm.files.LiveCharts;
import dev.tickstate.fsm.gdx.GdxFiles;
import dev.tickstate.fsm.gdx.LoopApplication;
import dev.tickstate.fsm.gdx.MenuWidget;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.input.PadControl;
import dev.tickstate.fsm.loop.Scene;
import dev.tickstate.fsm.menu.MenuStack;
import dev.tickstate.fsm.save.ResilientSave;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.text.PoFile;
import dev.tickstate.fsm.text.Translations;
import dev.tickstate.multichecker.file.MenuFile;
import dev.tickstate.multichecker.ui.MulticheckerUI;
import dev.tickstate.pagesets.PageMenus;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The one scene: the world, and above it one stack of menus in one widget. */
final class Game implements Scene<Batch>, Inspectable {
  private final LoopApplication app;
  private final Translations texts =
      new Translations(Locale.ENGLISH).add(PoFile.parse("ru.po", read("ru.po")));
  private final Skin skin = new Skin(Gdx.files.internal("skin.json"));
  private final Screen screen = new Screen(skin, texts);
  private final Settings settings = new Settings(texts, this::report);
  private final LiveCharts<Foe> enemies = loadEnemies();
  private final Worlds worlds = new Worlds(
      Level.parse(read("level.txt")), MenuFile.parse("shop.yaml", read("shop.yaml")), enemies);
  private final Trace trace = new Trace();
  private final ResilientSave<World> saves;
  private final MenuStack stack;
  private final PageMenus pages;
  private final MenuWidget widget;
  private final Stage stage;
  private World world = worlds.newWorld("");
  private Subscription shop = () -> {};
  private int frames;

  Game(LoopApplication app) {
    this.app = app;
    Path path = GdxFiles.pathOf(Gdx.files.external(".lamplighter/save.json"));
    saves = ResilientSave.of(path, worlds.format(), this::report);

    stack = new MenuStack(app.pauses());
    pages = PageMenus.of(Pages.of(this, settings), texts);
    stack.add(pages);
    widget = new MenuWidget(stack, skin);
    stage = new Stage(screen.viewport, app.batch());
    stage.addActor(widget);
    pages.addListener((set, completed) -> {
      if (set.equals("dawn")) {
        pages.closeAll();
        pages.open("title");
      }
    });
    pages.open("title");
  }

  private static String read(String file) {
    return Gdx.files.internal(file).readString("UTF-8");
  }

  /** Run from its project, the game follows the sources, and otherwise reads its own jar. */
  private static LiveCharts<Foe> loadEnemies() {
    Path sources = Path.of("src/main/resources/enemies");
    return Files.isDirectory(sources)
        ? LiveCharts.load(sources, Foe.words())
        : LiveCharts.load(name -> Gdx.files.internal("enemies/" + name).read(), Foe.words());
  }

  /** Lets a browser step the game and, if the enemies are read from their folder, edit them. */
  Debugger debug() {
    Debugger debugger = Debugger.attach(app);
    if (enemies.folder().isPresent()) {
      debugger.editing(enemies);
    }
    return debugger;
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return world.state.machines();
  }

  @Override
  public void inspect(Inspection inspection) {
    world.state.inspect(inspection);
  }

  private void followEdits() {
    if (enemies.reloadIfChanged()) {
      enemies.repairs().forEach(repair -> Gdx.app.log("enemies", repair));
      enemies.warnings().forEach(warning -> Gdx.app.log("enemies", warning.toString()));
      screen.announce(enemies.error().map(Exception::getMessage).orElse("Enemies reloaded"));
    }
    world.foes.inviteGuests();
  }

  World world() {
    return world;
  }

  Optional<World> saved() {
    return saves.load();
  }

  void begin(String name) {
    play(worlds.newWorld(name));
  }

  void load() {
    saves.load().ifPresent(this::play);
  }

  boolean save() {
    boolean saved = saves.save(world);
    if (saved) {
      screen.announce("Saved");
    }
    return saved;
  }

  void quit() {
    app.loop().quit();
  }

  private void play(World next) {
    Trace.follow(next);
    world = next;
    world.audience = (effect, where) -> screen.show(effect, where, settings);
    screen.cutTo(world);
    pages.closeAll();
    var talk = MulticheckerUI.of(world.menus, texts);
    talk.reading().setLettersPerSecond(60);
    talk.reading().offerControls(true);
    shop.close();
    shop = stack.add(talk);
    app.loop().play(this);
  }

  private void report(SaveException problem) {
    Gdx.app.error("saves", problem.getMessage());
    screen.announce(problem.getMessage());
  }

  /** Outside a menu only Talk accepts, or a jump beside Mabel would open her shop. */
  @Override
  public Bindings bindings() {
    Bindings controls = settings.controls;
    return stack.isOpen()
        ? Bindings.menu()
        : controls
            .with(MenuCommand.ATTACK, controls.controlsOf(Action.TALK).toArray(Control[]::new))
            .with(MenuCommand.MENU, Key.ESCAPE, PadControl.START);
  }

  @Override
  public void tick(Input input, Duration step) {
    screen.tick(world);
    if (widget.tick(input)) {
      return;
    }
    int lampsBefore = world.lampsLit;
    world.play(input);
    if (world.isDawn()) {
      pages.open("dawn");
    } else if (input.pressed(MenuCommand.MENU)) {
      pages.open("pause");
    } else if (world.lampsLit > lampsBefore) {
      save();
    }
  }

  /** A menu is open, or else the window lost focus or the pad was pulled out. */
  @Override
  public void tickPaused(Input input, Duration step) {
    if (!stack.isOpen()) {
      pages.open("pause");
    }
    screen.tick(world);
    widget.tick(input);
    world.menus.tick(step);
  }

  @Override
  public void render(Batch batch, double fraction) {
    // Here, because the game is paused while the designer is in the editor.
    if (frames++ % 15 == 0) {
      followEdits();
    }
    List<String> page = pages.current().map(open -> open.path()).orElse(List.of());
    screen.draw(batch, world);
    if (page.isEmpty()) {
      screen.drawStatus(batch, world, settings);
    } else if (page.equals(List.of("title"))) {
      screen.drawTitle(batch);
    }
    widget.setAlignment(page.isEmpty() ? Align.topRight : Align.center);
    stage.draw();
    widget.shown().ifPresent(trace::describe);
  }

  @Override
  public void onResize(int width, int height) {
    screen.viewport.update(width, height, /* centerCamera= */ true);
  }

  void dispose() {
    List.of(widget, stage, screen, skin).forEach(part -> part.dispose());
  }
}

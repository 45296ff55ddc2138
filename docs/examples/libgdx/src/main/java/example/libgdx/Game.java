package example.libgdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.utils.Align;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.gdx.GdxFiles;
import dev.tickstate.fsm.gdx.LoopApplication;
import dev.tickstate.fsm.gdx.MenuStyle;
import dev.tickstate.fsm.gdx.MenuWidget;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.input.PadControl;
import dev.tickstate.fsm.loop.Scene;
import dev.tickstate.fsm.save.ResilientSave;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.multichecker.file.MenuFile;
import dev.tickstate.multichecker.ui.MulticheckerUI;
import dev.tickstate.pagesets.Navigator;
import dev.tickstate.pagesets.PageEvent;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Joins the rules, the menus and the saves into the loop's two scenes. */
final class Game {
  private final LoopApplication app;
  private final Skin skin = new Skin(Gdx.files.internal("skin.json"));
  private final Screen screen = new Screen(skin);
  private final Settings settings = new Settings(this::report);
  private final WorldCodec worlds = new WorldCodec(
      Level.parse(read("level.txt")), MenuFile.parse("shop.yaml", read("shop.yaml")));
  private final Scene<Batch> playScene = new PlayScene();
  private final ResilientSave<World> saves;
  private final Navigator navigator;
  private final Stage stage;
  private final MenuWidget pages;
  private final MenuWidget options;
  private final MenuWidget talk;
  private World world = worlds.newWorld("");

  Game(LoopApplication app) {
    this.app = app;
    Path path = GdxFiles.pathOf(Gdx.files.external(".lamplighter/save.json"));
    saves = ResilientSave.of(path, SaveFormat.of("lamplighter", 1, worlds), this::report);

    navigator = Navigator.start(Pages.of(this, settings), Engine.COMPILED);
    navigator.addListener((set, completed) -> leave(set));
    Trace.follow(navigator);

    stage = new Stage(screen.viewport, app.batch());
    pages = new MenuWidget(navigator.source(Translator.none()), skin);
    options = new MenuWidget(MulticheckerUI.of(settings.options, Translator.none()), skin);
    talk = new MenuWidget(MulticheckerUI.of(world.menus, Translator.none()), skin);
    talk.setStyle(skin.get("talk", MenuStyle.class));
    talk.setAlignment(Align.topRight);
    List.of(talk, pages, options).forEach(stage::addActor);
  }

  private static String read(String file) {
    return Gdx.files.internal(file).readString("UTF-8");
  }

  Scene<Batch> menuScene() {
    return new MenuScene();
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

  void openOptions() {
    settings.options.menu("options").open();
  }

  void quit() {
    app.loop().quit();
  }

  private void play(World next) {
    Trace.follow(next);
    world = next;
    world.audience = (effect, where) -> screen.show(effect, where, settings);
    talk.setSource(MulticheckerUI.of(world.menus, Translator.none()));
    screen.cutTo(world);
    app.loop().play(playScene);
  }

  private void showPages(String set) {
    navigator.send(PageEvent.switchTo(set));
    app.loop().showMenu();
  }

  private void leave(String set) {
    if (set.equals("pause")) {
      app.loop().play(playScene);
    } else if (set.equals("dawn")) {
      navigator.send(PageEvent.switchTo("title"));
    }
  }

  private void report(SaveException problem) {
    Gdx.app.error("saves", problem.getMessage());
    screen.announce(problem.getMessage());
  }

  void dispose() {
    List.of(talk, pages, options, stage, screen, skin).forEach(part -> part.dispose());
  }

  /** Both scenes show the world, with whichever menus are visible above it. */
  private abstract class WorldScene implements Scene<Batch> {
    @Override
    public void onResize(int width, int height) {
      screen.viewport.update(width, height, /* centerCamera= */ true);
    }
  }

  private final class MenuScene extends WorldScene {
    @Override
    public void onEntry() {
      talk.setVisible(false);
    }

    @Override
    public void tick(Input input, Duration step) {
      screen.tick(world);
      if (!options.tick(input)) {
        pages.tick(input);
      }
    }

    @Override
    public void render(Batch batch, double fraction) {
      pages.setVisible(settings.options.current().isEmpty());
      screen.draw(batch, world);
      if (pages.isVisible() && navigator.path().equals(List.of("title"))) {
        screen.drawTitle(batch);
      }
      stage.draw();
    }
  }

  private final class PlayScene extends WorldScene {
    @Override
    public void onEntry() {
      pages.setVisible(false);
      talk.setVisible(true);
    }

    /** Outside a conversation only Talk accepts, or a jump beside Mabel would open her shop. */
    @Override
    public Bindings bindings() {
      Bindings controls = settings.controls();
      return world.menus.openMenus().isEmpty()
          ? controls
              .with(MenuCommand.ATTACK, controls.controlsOf(Action.TALK).toArray(Control[]::new))
              .with(MenuCommand.MENU, Key.ESCAPE, PadControl.START)
          : Bindings.menu();
    }

    @Override
    public void tick(Input input, Duration step) {
      screen.tick(world);
      if (talk.tick(input)) {
        return;
      }
      int lampsBefore = world.number("lamps");
      world.tick(input, step);
      if (world.isDawn()) {
        showPages("dawn");
      } else if (input.pressed(MenuCommand.MENU)) {
        showPages("pause");
      } else if (world.number("lamps") > lampsBefore) {
        save();
      }
    }

    /** The window lost focus or the pad was pulled out. */
    @Override
    public void tickPaused(Input input, Duration step) {
      showPages("pause");
    }

    @Override
    public void render(Batch batch, double fraction) {
      screen.draw(batch, world);
      screen.drawStatus(batch, world, settings);
      stage.draw();
    }
  }
}

package dev.tickstate.demo.lily;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.Particles;
import dev.tickstate.demo.gfx.Shading;
import dev.tickstate.demo.gfx.Shapes;
import dev.tickstate.demo.gfx.Sprite;
import dev.tickstate.demo.lily.Screens.Event;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.lily.LilyProgress;
import dev.tickstate.lily.LilySettings;
import dev.tickstate.lily.arena.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The title picture and its menus: the quest, single fights, practice and the rush. */
final class TitleScreen implements Screen {
  private static final int MENU_MIDDLE = 250;
  private static final int MENU_TOP = 76;

  private final LilyScene scene;
  private final Texts texts;
  private final LilyProgress progress;
  private final Canvas screen = new Canvas(Art.WIDTH, Art.HEIGHT);
  private final Particles petals = new Particles();
  private @Nullable Choices menu;
  private int clock;

  TitleScreen(LilyScene scene) {
    this.scene = scene;
    this.texts = scene.texts;
    this.progress = scene.profile.progress();
    Place.TITLE.fill(petals);
  }

  @Override
  public void tick(Input input) {
    clock++;
    Place.TITLE.stir(petals, 2);
    petals.advance(1);
    Sounds.playMusic(scene.services.sound(), Place.TITLE);
    if (menu().orElseThrow().tick(input)) {
      input.consume();
    }
  }

  @Override
  public Canvas draw() {
    Art.backdrop(Place.TITLE).drawBehind(screen, clock);
    for (int i = 0; i < LilyAttraction.BOSSES.size(); i++) {
      String boss = LilyAttraction.BOSSES.get(i);
      Sprite sprite = Figures.sprite(boss, "idle", new Vec(i < 2 ? 1 : -1, 0), clock + 9 * i);
      int x = 44 + 40 * i;
      screen.stand(sprite, x, 134);
      // Those still to be beaten are shadows against the sun.
      sprite.silhouette(screen, x, 134, progress.hasBeaten(boss) ? Ink.CLEAR : Ink.VIOLET);
    }
    Shapes.ellipse(screen, 104, 164, 7, 2, Shading.SHADE);
    Art.SPRITES.still("sword").drawTurned(screen, 110, 158, 2, -0.9);
    screen.stand(Figures.sprite("lily", "idle", Vec.DOWN, clock), 104, 166);
    petals.draw(screen);
    Art.FONT.headline(screen, "Lily Quest", Art.WIDTH / 2, 16, 4, Ink.PINK);
    Art.FONT.centred(
        screen,
        texts.ui(progress.beaten().containsAll(LilyAttraction.BOSSES) ? "thanks" : "tagline"),
        Art.WIDTH / 2,
        57,
        Ink.PETAL);
    menu().orElseThrow().draw(screen);
    return screen;
  }

  @Override
  public Optional<Choices> menu() {
    return Optional.ofNullable(menu);
  }

  void openMainMenu() {
    List<Choices.Item> items = new ArrayList<>();
    if (!progress.equals(LilyProgress.none())) {
      long beaten = LilyAttraction.BOSSES.stream().filter(progress::hasBeaten).count();
      items.add(item("continue", Event.CONTINUE, beaten, LilyAttraction.BOSSES.size()));
    }
    items.add(item("newQuest", Event.NEW_QUEST));
    items.add(item("fights", Event.CHOOSE_BOSS));
    items.add(fight("practice", LilySettings.practice()));
    items.add(item("rush", Event.RUSH).withValue(() -> scene.profile.best(Bests.RUSH)));
    items.add(item("back", Event.BACK));
    open(items);
  }

  void openBossMenu() {
    List<Choices.Item> items = new ArrayList<>();
    for (String boss : LilyAttraction.BOSSES) {
      items.add(fight("boss." + boss, LilySettings.fight(boss))
          .withValue(() -> scene.profile.best(boss)));
    }
    items.add(item("back", Event.BACK));
    open(items);
  }

  void openEraseMenu() {
    open(List.of(item("keep", Event.BACK), item("erase", Event.NEW_QUEST)));
  }

  private void open(List<Choices.Item> items) {
    menu = new Choices(
        scene.services.sound(), MENU_MIDDLE, MENU_TOP, items, () -> scene.send(Event.BACK));
  }

  private Choices.Item item(String name, Event event, Object... arguments) {
    return new Choices.Item(() -> texts.ui(name, arguments), () -> scene.send(event));
  }

  private Choices.Item fight(String name, LilySettings settings) {
    return new Choices.Item(() -> texts.ui(name), () -> scene.playOnce(settings));
  }
}

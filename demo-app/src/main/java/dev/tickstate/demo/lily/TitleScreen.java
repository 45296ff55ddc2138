package dev.tickstate.demo.lily;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.Particles;
import dev.tickstate.demo.gfx.Shading;
import dev.tickstate.demo.gfx.Shapes;
import dev.tickstate.demo.gfx.Sprite;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.lily.LilyProgress;
import dev.tickstate.lily.LilySettings;
import dev.tickstate.lily.arena.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The title picture and its menus: the quest, single fights and practice. */
final class TitleScreen implements Screen {
  private static final int MENU_MIDDLE = 250;
  private static final int MENU_TOP = 76;

  private final Services services;
  private final Texts texts;
  private final LilyProgress progress;
  private final Consumer<LilyProgress> playQuest;
  private final Consumer<LilySettings> playOnce;
  private final Canvas screen = new Canvas(Art.WIDTH, Art.HEIGHT);
  private final Particles petals = new Particles();
  private Choices menu;
  private int clock;

  TitleScreen(
      Services services,
      Texts texts,
      LilyProgress progress,
      Consumer<LilyProgress> playQuest,
      Consumer<LilySettings> playOnce) {
    this.services = services;
    this.texts = texts;
    this.progress = progress;
    this.playQuest = playQuest;
    this.playOnce = playOnce;
    this.menu = mainMenu();
    Place.TITLE.fill(petals);
  }

  @Override
  public void tick(Input input) {
    clock++;
    Place.TITLE.stir(petals, 2);
    petals.advance(1);
    Sounds.playMusic(services.sound(), Place.TITLE);
    if (menu.tick(input)) {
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
    menu.draw(screen);
    return screen;
  }

  @Override
  public Optional<Choices> menu() {
    return Optional.of(menu);
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return List.of();
  }

  private Choices mainMenu() {
    List<Choices.Item> items = new ArrayList<>();
    if (progress.equals(LilyProgress.none())) {
      items.add(item("newQuest", this::startAfresh));
    } else {
      items.add(new Choices.Item(
          () -> texts.ui(
              "continue",
              LilyAttraction.BOSSES.stream().filter(progress::hasBeaten).count(),
              LilyAttraction.BOSSES.size()),
          () -> playQuest.accept(progress)));
      items.add(item(
          "newQuest",
          progress.beaten().isEmpty() ? this::startAfresh : () -> menu = confirmation()));
    }
    items.add(item("fights", () -> menu = fights()));
    items.add(item("practice", () -> playOnce.accept(LilySettings.practice())));
    items.add(item("back", services::showMenu));
    return choices(items, services::showMenu);
  }

  private Choices fights() {
    List<Choices.Item> items = new ArrayList<>();
    LilyAttraction.BOSSES.forEach(
        boss -> items.add(item("boss." + boss, () -> playOnce.accept(LilySettings.fight(boss)))));
    items.add(item("back", this::showMainMenu));
    return choices(items, this::showMainMenu);
  }

  private Choices confirmation() {
    return choices(
        List.of(item("keep", this::showMainMenu), item("erase", this::startAfresh)),
        this::showMainMenu);
  }

  private void startAfresh() {
    playQuest.accept(LilyProgress.none());
  }

  private void showMainMenu() {
    menu = mainMenu();
  }

  private Choices choices(List<Choices.Item> items, Runnable back) {
    return new Choices(services.sound(), MENU_MIDDLE, MENU_TOP, items, back);
  }

  private Choices.Item item(String name, Runnable action) {
    return new Choices.Item(() -> texts.ui(name), action);
  }
}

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
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.boss.Boss;
import dev.tickstate.lily.boss.Rank;
import dev.tickstate.pagesets.Item;
import dev.tickstate.pagesets.MenuPage;
import dev.tickstate.pagesets.Text;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The title picture and its menus: the quest, single fights, rematches, practice and the rush. */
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
    menu().orElseThrow().tick(input);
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
    open(page -> {
      if (!progress.equals(LilyProgress.none())) {
        Text label =
            Text.of("lily.ui.continue", scene.profile.beaten(), Boss.shipped().size());
        page.action(Item.of(label), sending(Event.CONTINUE));
      }
      page.action("lily.ui.newQuest", sending(Event.NEW_QUEST))
          .action("lily.ui.fights", sending(Event.CHOOSE_BOSS))
          .action("lily.ui.practice", () -> scene.playOnce(Boss::dummy))
          .action(
              Item.of("lily.ui.rush").withValue(Text.literal(scene.profile.best(Bests.RUSH))),
              sending(Event.RUSH));
    });
  }

  void openBossMenu() {
    open(page -> {
      Boss.shipped().forEach(boss -> page.action(scored(boss), () -> scene.playOnce(() -> boss)));
      page.action("lily.ui.rematches", sending(Event.CHOOSE_REMATCH));
    });
  }

  void openRematchMenu() {
    open(page -> scene.workshop.ifPresentOrElse(
        workshop -> workshop
            .bosses()
            .forEach((name, boss) -> page.action(
                Item.of(Text.literal(texts.name(boss.title())))
                    .withHint(Text.literal(workshop.files.fileOf(name))),
                () -> scene.playOnce(() -> workshop.latest(name, boss)))),
        () -> Boss.shipped().forEach(first -> addRematch(page, first))));
  }

  private void addRematch(MenuPage page, Boss first) {
    Boss rematch = first.rematch().orElseThrow();
    Item item = scene.profile.hasEarnedRematch(first)
        ? scored(rematch)
        : Item.of(Text.literal(texts.name(rematch.title())))
            .withEnabled(false)
            .withValue(Text.of("lily.ui.locked"))
            .withHint(Text.literal(texts.name(first.title()) + " - " + texts.goal(Rank.A, first)));
    page.action(item, () -> scene.playOnce(() -> rematch));
  }

  private Item scored(Boss boss) {
    String rank = scene.profile.rank(boss).map(best -> "  " + best).orElse("");
    return Item.of(Text.literal(texts.name(boss.title())))
        .withValue(Text.literal(scene.profile.best(boss.id()) + rank));
  }

  void openEraseMenu() {
    show(page -> page.action("lily.ui.keep", sending(Event.BACK))
        .action("lily.ui.erase", sending(Event.NEW_QUEST)));
  }

  private void open(Consumer<MenuPage> rows) {
    show(rows.andThen(page -> page.action("lily.ui.back", sending(Event.BACK))));
  }

  private void show(Consumer<MenuPage> rows) {
    menu = new Choices(scene.services, MENU_MIDDLE, MENU_TOP, rows, sending(Event.BACK));
  }

  private Runnable sending(Event event) {
    return () -> scene.send(event);
  }
}

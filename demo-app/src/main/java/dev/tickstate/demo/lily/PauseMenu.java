package dev.tickstate.demo.lily;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.Shading;
import dev.tickstate.demo.gfx.Shapes;
import dev.tickstate.demo.lily.Screens.Event;
import dev.tickstate.demo.stage.Preferences;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.lily.LilyCommand;
import dev.tickstate.pagesets.Item;
import dev.tickstate.pagesets.MenuPage;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** What lies over a paused game: its menu, the score so far, and a reminder of the controls. */
final class PauseMenu {
  private static final int LEFT_MIDDLE = 76;
  private static final int REMINDER_TOP = 123;

  final Choices choices;
  private final Services services;
  private final Texts texts;

  PauseMenu(LilyScene scene, boolean inFight, Runnable resume) {
    this.services = scene.services;
    this.texts = scene.texts;
    Consumer<MenuPage> rows = page -> {
      page.action("lily.ui.resume", resume);
      if (inFight) {
        page.action("lily.ui.restart", () -> scene.send(Event.RETRY));
        page.action("lily.ui.garden", () -> scene.send(Event.GARDEN));
      }
      addVolume(page, "lily.ui.sounds", Preferences::volume, Preferences::withVolume);
      addVolume(page, "lily.ui.music", Preferences::musicVolume, Preferences::withMusicVolume);
      addToggle(page, "lily.ui.shake", Preferences::shake, Preferences::withShake);
      addToggle(page, "lily.ui.flashing", Preferences::flashing, Preferences::withFlashing);
      page.action("lily.ui.quit", () -> scene.send(Event.BACK));
    };
    choices = new Choices(services, 228, inFight ? 15 : 27, rows, resume);
  }

  private void addVolume(
      MenuPage page,
      String label,
      ToIntFunction<Preferences> level,
      BiFunction<Preferences, Integer, Preferences> with) {
    page.slider(
        Item.of(label),
        0,
        Preferences.MAX_VOLUME,
        1,
        () -> level.applyAsInt(services.preferences()),
        next -> services.changePreferences(now -> with.apply(now, (int) next)));
  }

  private void addToggle(
      MenuPage page,
      String label,
      Predicate<Preferences> isOn,
      BiFunction<Preferences, Boolean, Preferences> with) {
    page.toggle(
        Item.of(label),
        () -> isOn.test(services.preferences()),
        next -> services.changePreferences(now -> with.apply(now, next)));
  }

  void draw(Canvas on, Controls controls, List<String> scores) {
    on.fill(Shading.DEEP_SHADE);
    Art.FONT.headline(on, texts.ui("paused"), LEFT_MIDDLE, 42, 2, Ink.PINK);
    for (int i = 0; i < scores.size(); i++) {
      Art.FONT.centred(on, scores.get(i), LEFT_MIDDLE, 68 + 12 * i, i == 0 ? Ink.WHITE : Ink.GREY);
    }
    choices.draw(on);
    String attack = texts.button(controls, LilyCommand.ATTACK);
    Shapes.panel(on, 16, REMINDER_TOP, Art.WIDTH - 32, 54, Ink.DUSK, Ink.BLACK);
    drawControl(on, 0, texts.movement(controls), "move");
    drawControl(on, 1, attack, "swing");
    drawControl(on, 2, texts.ui("hold", attack), "teleport");
    drawControl(on, 3, texts.button(controls, LilyCommand.CANCEL), "cancel");
    on.centre(Art.SPRITES.still("shot.round"), 236, REMINDER_TOP + 11);
    on.centre(Art.SPRITES.still("shot.jagged"), 236, REMINDER_TOP + 26);
    Shapes.ring(on, 236, REMINDER_TOP + 41, 4, 1, Ink.ORCHID);
    Art.FONT.draw(on, texts.ui("parry"), 246, REMINDER_TOP + 8, Ink.GOLD);
    Art.FONT.draw(on, texts.ui("dodge"), 246, REMINDER_TOP + 23, Ink.CORAL);
    Art.FONT.draw(on, texts.ui("guarded"), 246, REMINDER_TOP + 38, Ink.ORCHID);
  }

  private void drawControl(Canvas on, int row, String button, String action) {
    int top = REMINDER_TOP + 6 + 11 * row;
    Art.FONT.draw(on, button, 84 - Art.FONT.width(button), top, Ink.CREAM);
    Art.FONT.draw(on, texts.ui(action), 92, top, Ink.PALE);
  }
}

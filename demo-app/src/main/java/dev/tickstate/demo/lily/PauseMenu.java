package dev.tickstate.demo.lily;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.Shading;
import dev.tickstate.demo.gfx.Shapes;
import dev.tickstate.demo.lily.Screens.Event;
import dev.tickstate.demo.sound.Cue;
import dev.tickstate.demo.stage.Preferences;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.lily.LilyCommand;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;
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
    List<Choices.Item> items = new ArrayList<>(List.of(item("resume", resume)));
    if (inFight) {
      items.add(item("restart", () -> scene.send(Event.RETRY)));
      items.add(item("garden", () -> scene.send(Event.GARDEN)));
    }
    items.add(volume("sounds", Preferences::volume, Preferences::withVolume));
    items.add(volume("music", Preferences::musicVolume, Preferences::withMusicVolume));
    items.add(toggle("shake", Preferences::shake, Preferences::withShake));
    items.add(toggle("flashing", Preferences::flashing, Preferences::withFlashing));
    items.add(item("quit", () -> scene.send(Event.BACK)));
    choices = new Choices(services.sound(), 228, inFight ? 15 : 27, items, resume);
  }

  private Choices.Item item(String name, Runnable action) {
    return new Choices.Item(() -> texts.ui(name), action);
  }

  /** Left and right change it, and choosing it turns it up. */
  private Choices.Item volume(
      String name,
      ToIntFunction<Preferences> level,
      BiFunction<Preferences, Integer, Preferences> with) {
    IntConsumer turn = step -> {
      services.changePreferences(now -> with.apply(now, level.applyAsInt(now) + step));
      services.sound().play(Cue.CHOICE);
    };
    return new Choices.Item(
        () -> texts.ui(name),
        () -> "< " + level.applyAsInt(services.preferences()) + " >",
        () -> turn.accept(1),
        turn);
  }

  private Choices.Item toggle(
      String name,
      Predicate<Preferences> isOn,
      BiFunction<Preferences, Boolean, Preferences> with) {
    Runnable flip = () -> services.changePreferences(now -> with.apply(now, !isOn.test(now)));
    return new Choices.Item(
        () -> texts.ui(name),
        () -> texts.ui(isOn.test(services.preferences()) ? "on" : "off"),
        flip,
        step -> flip.run());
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

package dev.tickstate.demo.kroz;

import com.google.common.base.Ascii;
import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Font;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.demo.stage.Spectator;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Command;
import dev.tickstate.fsm.input.Device;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.text.Surface;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.kroz.Animation;
import dev.tickstate.kroz.KrozCommand;
import dev.tickstate.kroz.KrozEvent;
import dev.tickstate.kroz.KrozView;
import dev.tickstate.kroz.Outcome;
import dev.tickstate.kroz.dungeon.Position;
import dev.tickstate.kroz.dungeon.Tile;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The sight and sound of a game, whether it is being played or replayed. */
final class PlayScreen implements Spectator<KrozView, KrozEvent> {
  private static final int PANEL_COLUMNS = 14;
  private static final List<Command> LISTED = List.of(
      KrozCommand.WHIP,
      KrozCommand.TELEPORT,
      KrozCommand.PAUSE,
      KrozCommand.SAVE,
      KrozCommand.RESTORE,
      MenuCommand.MENU);

  private final Services services;
  private final Appearance appearance;
  private final Sparks sparks = new Sparks();
  private @Nullable KrozView view;

  PlayScreen(Services services, Appearance appearance) {
    this.appearance = appearance;
    this.services = services;
  }

  @Override
  public void show(KrozView shown, List<KrozEvent> events) {
    view = shown;
    sparks.tick(events);
    Speaker.soundOf(shown, events).ifPresent(services.sound()::play);
  }

  /** Draws a replay, in which prompts are shown but not answered. */
  @Override
  public void render(Canvas canvas) {
    KrozView shown = view;
    if (shown != null) {
      Skin skin = paint(canvas, shown);
      shown
          .prompt()
          .ifPresent(prompt -> new PromptBox(skin, shown, prompt, language(), 0, List.of(), "")
              .paint(canvas.cells(), -1));
    }
  }

  Skin skin(KrozView shown) {
    return appearance.skin(shown, services);
  }

  /** Draws everything but the prompt and the keys, and returns the skin that it used. */
  Skin paint(Canvas canvas, KrozView shown) {
    Skin skin = skin(shown);
    Theme theme = skin.theme();
    skin.paintBorder(
        canvas.cells().area(0, 0, FieldPainter.COLUMNS, FieldPainter.ROWS),
        shown,
        sparks.isHurting() && services.preferences().flashing());
    if (skin instanceof ClassicSkin) {
      // A wide window continues this column into its margin, where the border's colour would glare.
      canvas.fillRect(0, 0, 1, canvas.height(), Ink.NAVY.rgb(theme));
    }
    Surface field =
        canvas.cells(Font.WIDTH + tremor(shown), Font.HEIGHT, Position.WIDTH, Position.HEIGHT);
    FieldPainter.paint(field, shown, skin);
    sparks.paint(field, theme);
    markPlayer(field, shown, skin);
    shown
        .animation()
        .ifPresent(animation -> new AnimationPainter(field, shown, animation, theme).paint());
    skin.paintPanel(panel(canvas), shown, sparks.isHurting());
    return skin;
  }

  void paintKeys(Canvas canvas, Skin skin, Bindings bindings, Device device) {
    skin.paintKeys(
        panel(canvas),
        LISTED.stream()
            .filter(command -> bindings.glyph(command, device).isPresent())
            .map(command -> Map.entry(
                bindings.glyph(command, device).orElse(""),
                services
                    .translations()
                    .translate("kroz.command." + Ascii.toLowerCase(command.name()))))
            .toList());
  }

  private static Surface panel(Canvas canvas) {
    return canvas.cells().area(FieldPainter.COLUMNS, 0, PANEL_COLUMNS, FieldPainter.ROWS);
  }

  /** One character among 1,472 is hard to find, so it blinks whenever play is about to go on. */
  private void markPlayer(Surface field, KrozView shown, Skin skin) {
    Theme theme = skin.theme();
    Look player = skin.look(Tile.PLAYER);
    char face = player.poses().charAt(0);
    Position at = shown.player();
    if (shown.outcome().equals(Optional.of(Outcome.DIED))) {
      field.put(at.x(), at.y(), '†', Ink.RED.on(Ink.GROUND, theme));
    } else if (sparks.isHurting()) {
      field.put(at.x(), at.y(), face, Ink.WHITE.on(Ink.RED, theme));
    } else if (shown.prompt().isPresent()
        && shown.look(at.x(), at.y()) == Tile.PLAYER
        && shown.frame() / 20 % 2 == 0) {
      field.put(at.x(), at.y(), face, player.style(theme).inverted());
    }
  }

  /** Returns how many pixels a quake or a bomb pushes the field aside. */
  private int tremor(KrozView shown) {
    return shown
        .animation()
        .filter(animation -> services.preferences().shake())
        .filter(animation ->
            animation.kind() == Animation.Kind.QUAKE || animation.kind() == Animation.Kind.BOMB)
        .map(animation -> animation.elapsed() / 2 % 2 == 0 ? 2 : -2)
        .orElse(0);
  }

  private Locale language() {
    return services.translations().language();
  }
}

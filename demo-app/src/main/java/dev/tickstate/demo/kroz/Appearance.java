package dev.tickstate.demo.kroz;

import dev.tickstate.demo.stage.Preferences;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.ResilientSave;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.kroz.KrozView;
import java.util.Optional;

/**
 * How the player wants Kroz to look. The other scenes know nothing of it.
 *
 * @param theme of the menus and our own dungeons; nothing to follow the demo's theme
 * @param original whether imported games look as their own programs drew them
 */
record Appearance(Optional<Theme> theme, boolean original) {
  static final Appearance DEFAULT = new Appearance(Optional.empty(), true);

  private static final SaveFormat<Appearance> FORMAT =
      SaveFormat.of("tickstate-demo-kroz-look", 1, Codec.of(Appearance::write, Appearance::read));

  static ResilientSave<Appearance> file(Services services) {
    return services.stored("kroz/look.json", FORMAT);
  }

  Theme theme(Services services) {
    return theme.orElse(services.theme());
  }

  Skin skin(KrozView view, Services services) {
    return Classic.of(view.settings().set())
        .filter(any -> original)
        .<Skin>map(game -> new ClassicSkin(game, view.level().number(), services.translations()))
        .orElseGet(() -> new ThemedSkin(theme(services), services.translations()));
  }

  private SaveData write() {
    SaveData.Builder data = SaveData.builder().put("original", original);
    theme.ifPresent(own -> data.put("theme", own.name()));
    return data.build();
  }

  private static Appearance read(SaveData data) {
    return new Appearance(
        data.has("theme") ? Optional.of(Preferences.readTheme(data)) : Optional.empty(),
        data.getBoolean("original"));
  }
}

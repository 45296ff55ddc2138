package example.libgdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Preferences;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.gdx.PreferenceSave;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.multichecker.MenuEvent;
import dev.tickstate.multichecker.MenuSnapshot;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.file.MenuFile;
import java.util.function.Consumer;

/** The controls and the options, kept in libGDX's preferences. The options are a menu file. */
final class Settings {
  final MenuSystem options = MenuSystem.builder().engine(Engine.COMPILED).build();
  private final PreferenceSave<Bindings> savedControls;
  private final Consumer<SaveException> problems;
  private Bindings controls = Action.DEFAULTS;

  Settings(Consumer<SaveException> problems) {
    this.problems = problems;
    Preferences preferences = Gdx.app.getPreferences("lamplighter");
    savedControls = PreferenceSave.of(
        preferences, "controls", SaveFormat.of("controls", 1, Action.DEFAULTS.codec()));
    var savedOptions = PreferenceSave.of(preferences, "options", MenuSnapshot.format());

    String yaml = Gdx.files.internal("options.yaml").readString("UTF-8");
    MenuFile.parse("options.yaml", yaml).menus().forEach(options::add);

    attempt(() -> controls = savedControls.load().orElse(controls));
    attempt(() -> savedOptions.load().ifPresent(options::restore));
    options.addListener(event -> {
      if (event.kind() == MenuEvent.Kind.CLOSED) {
        options.afterChoice(() -> attempt(() -> savedOptions.save(options.snapshot())));
      }
    });
  }

  Bindings controls() {
    return controls;
  }

  void setControls(Bindings changed) {
    controls = changed;
    attempt(() -> savedControls.save(changed));
  }

  boolean isOn(String option) {
    return options.keys().isActivated(option);
  }

  float volume() {
    return (float) options.keys().number("volume") / 10;
  }

  private void attempt(Runnable storing) {
    try {
      storing.run();
    } catch (SaveException e) {
      problems.accept(e);
    }
  }
}

package dev.tickstate.demo.settings;

import dev.tickstate.demo.menus.MenuResources;
import dev.tickstate.demo.stage.Attraction;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.text.Translations;
import java.util.List;

/** The settings screen. */
public final class SettingsAttraction implements Attraction {
  private final List<Attraction> games;

  /** Creates a screen that also changes the controls of those games. */
  public SettingsAttraction(List<Attraction> games) {
    this.games = games;
  }

  @Override
  public String name() {
    return "settings";
  }

  @Override
  public DemoScene open(Services services) {
    return new SettingsScene(services, games);
  }

  @Override
  public void addTexts(Translations translations) {
    MenuResources.addTexts(translations);
  }
}

package example.libgdx;

import dev.tickstate.fsm.text.Theme.Role;
import dev.tickstate.pagesets.ControlPages;
import dev.tickstate.pagesets.Item;
import dev.tickstate.pagesets.MenuPage;
import dev.tickstate.pagesets.PageEvent;
import dev.tickstate.pagesets.PageSet;
import dev.tickstate.pagesets.PageTree;
import dev.tickstate.pagesets.Question;
import dev.tickstate.pagesets.StaticPage;
import dev.tickstate.pagesets.Text;
import dev.tickstate.pagesets.TextPage;
import java.util.Locale;

/** The title, the pause menu and the other pages outside play. */
final class Pages {
  private static final Question<String> NAME = Question.of("name");

  private Pages() {}

  static PageTree of(Game game, Settings settings) {
    return PageTree.of(
        PageSet.builder("title").livePage(answers -> title(game)).staysOpen().build(),
        PageSet.builder("pause").livePage(answers -> pause(game)).build(),
        PageSet.builder("dawn")
            .livePage(answers -> dawn(game.world()))
            .staysOpen()
            .build(),
        PageSet.builder("new")
            .livePage(answers -> TextPage.of(NAME, "Your name")
                .byDefault(settings.texts.translate("Wick"))
                .maxLength(12))
            .livePage(answers -> help(settings))
            .output(answers -> game.begin(answers.get(NAME)))
            .build(),
        PageSet.of("options", options(settings)));
  }

  private static MenuPage title(Game game) {
    return MenuPage.of(Text.literal(""))
        .action(load("Continue", game), game::load)
        .sub("New game", "new")
        .sub("Options", "options")
        .action("Quit", game::quit);
  }

  private static MenuPage pause(Game game) {
    return MenuPage.of("Paused")
        .item(Item.of("Resume"), PageEvent.HOME)
        .action("Save", game::save)
        .action(load("Load", game), game::load)
        .sub("Options", "options")
        .action("Save and quit", () -> {
          if (game.save()) {
            game.quit();
          }
        });
  }

  private static MenuPage options(Settings settings) {
    return MenuPage.of("Options")
        .picker(
            Item.of("Language"),
            Settings.LANGUAGES,
            language -> Text.literal(language.equals(Locale.ENGLISH) ? "English" : "Русский"),
            settings.texts::language,
            settings::setLanguage)
        .slider(Item.of("Volume"), 0, 10, 1, () -> settings.volume, settings::setVolume)
        .toggle(Item.of("Screen shake"), () -> settings.shakes, settings::setShakes)
        .toggle(Item.of("Show the time"), () -> settings.showsTime, settings::setShowsTime)
        .controls(ControlPages.of(Action.DEFAULTS, () -> settings.controls, settings::setControls)
            .withLabels(command -> ((Action) command).label));
  }

  private static Item load(String label, Game game) {
    return game.saved()
        .map(saved -> Item.of(label).withValue(Text.literal(saved.name + ", " + saved.time())))
        .orElse(Item.of(label).withValue(Text.of("nothing saved")).withEnabled(false));
  }

  private static StaticPage help(Settings settings) {
    StaticPage page = StaticPage.of("Light the lamps")
        .line(
            "The sun will not rise until all three burn. Touch a lamp, then stay near until it catches.")
        .blank();
    for (Action action : Action.values()) {
      page.row(Text.glyph(action, settings.controls), Text.of(action.label));
    }
    return page;
  }

  private static StaticPage dawn(World world) {
    return StaticPage.of("Good morning")
        .centered(Text.of(
            "{0} brought the sun back in {1}.",
            Text.literal(world.name).withRole(Role.ACCENT),
            Text.literal(world.time()).withRole(Role.ACCENT)))
        .centered(Text.of(
            "{0,plural,=0{No coins} one{# coin} other{# coins}} left for breakfast.",
            world.hero.coins));
  }
}

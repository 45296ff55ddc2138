package dev.tickstate.demo.controls;

import dev.tickstate.demo.stage.Attraction;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.pagesets.ControlPages;
import dev.tickstate.pagesets.Item;
import dev.tickstate.pagesets.MenuPage;
import dev.tickstate.pagesets.PageEvent;
import dev.tickstate.pagesets.PageSet;
import dev.tickstate.pagesets.Text;
import java.util.ArrayList;
import java.util.List;

/** A list of the games, each leading to the pages that change its controls. */
public final class GameControls {
  /** The name of the set to open. */
  public static final String NAME = "controls";

  private GameControls() {}

  public static List<PageSet> sets(Services services, List<Attraction> attractions) {
    List<PageSet> sets = new ArrayList<>();
    MenuPage games = MenuPage.of("title.controls").centered(Text.of("controls.which"));
    for (Attraction game : attractions) {
      if (!game.defaultBindings().commands().isEmpty()) {
        PageSet set = pages(services, game).toSet(NAME + "-" + game.name());
        games.sub("title." + game.name(), set.name());
        sets.add(set);
      }
    }
    sets.add(PageSet.of(NAME, games.item(Item.of("title.back"), PageEvent.HOME)));
    return sets;
  }

  private static ControlPages pages(Services services, Attraction game) {
    return ControlPages.of(
            game.defaultBindings(),
            () -> services.bindings(game.name(), game.defaultBindings()),
            changed -> services.changeBindings(game, changed))
        .withHeader(Text.of("controls.of", Text.of("title." + game.name())))
        .withLabels(command -> "controls." + game.name() + "." + command.name())
        .withReserved(Key.F1, Key.F11);
  }
}

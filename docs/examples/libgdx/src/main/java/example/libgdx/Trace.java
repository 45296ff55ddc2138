package example.libgdx;

import com.badlogic.gdx.Gdx;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.pagesets.Navigator;
import dev.tickstate.pagesets.NavigatorListener;
import dev.tickstate.pagesets.PageEvent;
import dev.tickstate.pagesets.PageView;

/** Tells the debug log what the menus do, so that a script that presses keys can follow along. */
final class Trace {
  private Trace() {}

  static void follow(World world) {
    Gdx.app.debug("play", world.name + " with " + world.hero.hearts + " hearts");
    world.menus.addListener(event -> Gdx.app.debug("shop", event.toString()));
    world.menus.addLineListener((menu, line) -> Gdx.app.debug("line", line.text()));
  }

  static void follow(Navigator navigator) {
    describe(navigator);
    navigator.addListener(new NavigatorListener() {
      @Override
      public void onRootExit(String set, boolean completed) {}

      @Override
      public void onEvent(PageEvent event) {
        describe(navigator);
      }

      @Override
      public void onCursorMoved() {
        describe(navigator);
      }
    });
  }

  private static void describe(Navigator navigator) {
    PageView page = navigator.view(Translator.none());
    String focus = page.highlight().stream()
        .mapToObj(page.options()::get)
        .map(option -> PageView.plain(option.label()) + " " + PageView.plain(option.value()))
        .findFirst()
        .orElse(page.fieldText().orElse(""));
    Gdx.app.debug("page", String.join("/", navigator.path()) + ": " + focus.strip());
  }
}

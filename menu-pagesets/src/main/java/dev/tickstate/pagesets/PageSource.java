package dev.tickstate.pagesets;

import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.menu.Hit;
import dev.tickstate.fsm.menu.MenuFrame;
import dev.tickstate.fsm.menu.MenuSource;
import dev.tickstate.fsm.text.Translator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A navigator, for a renderer that draws either kind of menu. */
final class PageSource implements MenuSource {
  private final Navigator navigator;
  private final Translator translator;
  private @Nullable MenuFrame last;

  /** The showing of a page that the last frame was made from. */
  private @Nullable Cursor seen;

  PageSource(Navigator navigator, Translator translator) {
    this.navigator = navigator;
    this.translator = translator;
  }

  @Override
  public Optional<MenuFrame> frame(int lines) {
    seen = navigator.cursor();
    MenuFrame frame = Frames.of(navigator.currentView(translator), seen, lines);
    if (last == null || !last.equals(frame)) {
      last = frame;
    }
    return Optional.of(last);
  }

  @Override
  public boolean tick(Input input, Hit under) {
    navigator.tick(input, navigator.cursor().equals(seen) ? under : Hit.NONE);
    return true;
  }

  @Override
  public int fitText(int linesInView, int linesInAll) {
    return navigator.cursor().body().fit(linesInView, linesInAll);
  }
}

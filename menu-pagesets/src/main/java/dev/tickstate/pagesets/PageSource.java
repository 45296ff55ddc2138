package dev.tickstate.pagesets;

import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.menu.Hit;
import dev.tickstate.fsm.menu.MenuFrame;
import dev.tickstate.fsm.menu.MenuSource;
import dev.tickstate.fsm.text.Translator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A navigator, as a renderer sees it. */
final class PageSource implements MenuSource {
  private final Navigator navigator;
  private Translator translator;
  private @Nullable MenuFrame last;

  /** The showing of a page that the last frame was made from. */
  private @Nullable Cursor seen;

  PageSource(Navigator navigator, Translator translator) {
    this.navigator = navigator;
    this.translator = translator;
  }

  void setTranslator(Translator translator) {
    this.translator = translator;
  }

  @Override
  public Optional<MenuFrame> frame(int lines) {
    seen = navigator.cursor();
    int all = seen.sheet().entries().size();
    int shown = Math.min(Math.max(1, lines), all);
    int first = seen.list().fit(shown, all);
    MenuFrame frame = navigator.frame(translator, first, first + shown);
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

  @Override
  public void scrollRows(int lines) {
    navigator.cursor().list().scroll(lines);
  }

  @Override
  public void scrollText(int lines) {
    navigator.cursor().body().scroll(lines);
  }
}

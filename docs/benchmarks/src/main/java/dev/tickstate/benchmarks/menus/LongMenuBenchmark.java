package dev.tickstate.benchmarks.menus;

import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.menu.MenuFrame;
import dev.tickstate.fsm.text.CellGrid;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.multichecker.MenuDefinition;
import dev.tickstate.multichecker.MenuLayout;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.MulticheckerItem;
import dev.tickstate.multichecker.ui.CellMenuRenderer;
import dev.tickstate.multichecker.ui.MulticheckerUI;
import dev.tickstate.pagesets.Item;
import dev.tickstate.pagesets.MenuPage;
import dev.tickstate.pagesets.Navigator;
import dev.tickstate.pagesets.PageSet;
import dev.tickstate.pagesets.PageTree;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A list in which every item is locked, on 80 by 25 cells, in each of the two menu modules. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 7, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class LongMenuBenchmark {
  private static final Duration STEP = Duration.ofMillis(16);

  @Param({"30", "1000"})
  public int items;

  private final MenuSystem menus = new MenuSystem();
  private final MulticheckerUI ui = MulticheckerUI.of(menus, Translator.none());
  private final CellMenuRenderer renderer = CellMenuRenderer.of(ui);
  private final CellGrid screen = new CellGrid(80, 25);
  private final Input idle = Input.of();
  private Navigator pages = start(MenuPage.of("empty").action("none", () -> {}));

  private static Navigator start(MenuPage page) {
    return Navigator.start(PageTree.of(PageSet.of("shop", page)));
  }

  /** Opens both lists. */
  @Setup
  public void setUp() {
    var shop = MenuDefinition.builder("shop").layout(MenuLayout.VERTICAL);
    MenuPage page = MenuPage.of("shop");
    for (int i = 0; i < items; i++) {
      shop.item(
          MulticheckerItem.builder("item" + i).availableWhen("gold > " + i).build());
      page.action(Item.of("item" + i).withEnabled(false).withHint("Too dear"), () -> {});
    }
    menus.add(shop.build()).open();
    pages = start(page);
  }

  /** Takes a tick's input and draws a conditional menu. */
  @Benchmark
  public int conditionalFrame() {
    renderer.tick(idle);
    menus.tick(STEP);
    return renderer.draw(screen, Theme.MIDNIGHT);
  }

  /** Takes a tick's input and draws a page. */
  @Benchmark
  public CellGrid pageFrame() {
    pages.tick(idle);
    pages.draw(screen, Theme.MIDNIGHT, Translator.none());
    return screen;
  }

  /** Finds that ten rows of the conditional menu have not changed, as a widget does each frame. */
  @Benchmark
  public Optional<MenuFrame> unchanged() {
    return ui.frame(10);
  }
}

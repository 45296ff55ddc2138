package dev.tickstate.pagesets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.input.Pointer;
import dev.tickstate.fsm.menu.Hit;
import dev.tickstate.fsm.menu.HitAreas;
import dev.tickstate.fsm.menu.MenuFrame;
import dev.tickstate.fsm.menu.MenuRow;
import dev.tickstate.fsm.menu.MenuSource;
import dev.tickstate.fsm.text.Translator;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class PageSourceTest {
  private static final Input CLICK = Input.of().withPointer(new Pointer(5, 25, false, true, 0));

  private final List<String> log = new ArrayList<>();
  private final HitAreas areas = new HitAreas();
  private MenuFrame drawn;

  private static MenuSource on(Page<?>... pages) {
    return Navigator.start(PageTree.of(PageSet.of("root", pages)), Engine.COMPILED)
        .source(Translator.none());
  }

  private void drawButton(int y, String label, boolean focused) {
    log.add(y + " " + label + (focused ? "*" : ""));
  }

  private void draw(MenuSource source) {
    MenuFrame frame = source.frame(8).orElse(null);
    if (frame != null && frame != drawn) {
      drawn = frame;
      areas.clear();
      int y = 0;
      for (MenuRow row : frame.rows()) {
        drawButton(y, row.label().plain(), row.isFocused());
        areas.add(0, y, 200, 20, new Hit.Row(row.id()));
        y += 20;
      }
    }
  }

  @Test
  void aRendererDrawsOnlyAChangeAndReportsItsOwnHits() {
    MenuSource source =
        on(MenuPage.of("Menu").action("Play", () -> {}).action("Quit", () -> log.add("quit")));
    for (Input input : List.of(Input.of(), Input.of(), CLICK)) {
      source.tick(input, areas.under(input.pointer()));
      draw(source);
    }
    assertThat(log).containsExactly("0 Play*", "20 Quit", "quit", "0 Play", "20 Quit*");
  }

  @Test
  void aLiveTextMakesANewFrame() {
    AtomicInteger gold = new AtomicInteger();
    MenuSource source = on(StaticPage.of(Text.live(() -> Text.literal(gold + " gold"))));
    assertThat(source.frame(1).orElseThrow().heading()).hasToString("0 gold");
    gold.set(5);
    assertThat(source.frame(1).orElseThrow().heading()).hasToString("5 gold");
  }

  @Test
  void aHitOnAnEarlierPageIsIgnored() {
    MenuSource source = on(
        MenuPage.of("One").item(Item.of("Next"), PageEvent.NEXT),
        MenuPage.of("Two").action("Erase", () -> log.add("erased")));
    source.frame(5);
    source.tick(CLICK, new Hit.Row(0));
    source.tick(CLICK, new Hit.Row(0));
    assertThat(log).isEmpty();
    assertThat(source.frame(5).orElseThrow().heading()).hasToString("Two");
  }

  @Test
  void onlyTheRowsInViewAreWorkedOut() {
    AtomicInteger worded = new AtomicInteger();
    MenuPage page = MenuPage.of("Long");
    for (int i = 0; i < 1000; i++) {
      Text label = Text.live(() -> Text.literal("row " + worded.incrementAndGet()));
      page.action(Item.of(label).withEnabled(i < 999).withHint("Too dear"), () -> {});
    }
    MenuSource source = on(page);
    source.tick(Input.of(MenuCommand.MOVE_SOUTH_WEST), Hit.NONE);
    source.tick(Input.of(), Hit.NONE);
    MenuFrame frame = source.frame(5).orElseThrow();
    assertThat(frame.rows()).extracting(MenuRow::id).containsExactly(995, 996, 997, 998, 999);
    assertThat(frame.reason()).hasToString("Too dear");
    assertThat(worded).hasValueLessThan(10);
    source.tick(CLICK, new Hit.Scroll(-5));
    assertThat(source.frame(5).orElseThrow().rowsAfter()).isEqualTo(5);

    Player player = Player.on(page);
    worded.set(0);
    player.draw();
    assertThat(worded).hasValueLessThan(25);
  }

  @Test
  void keysScrollATextThatTheRendererWrapped() {
    MenuSource source = on(StaticPage.of("Story").line("Long ago"));
    assertThat(source.fitText(10, 12)).isZero();
    source.tick(Input.of(MenuCommand.MOVE_SOUTH_WEST), Hit.NONE);
    assertThat(source.fitText(10, 12)).isEqualTo(2);
  }
}

package dev.tickstate.multichecker.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.tickstate.keylock.KeySpec;
import dev.tickstate.keylock.LockExpression;
import dev.tickstate.multichecker.MenuFixture;
import dev.tickstate.multichecker.MenuLine;
import dev.tickstate.multichecker.MenuSnapshot;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.Multichecker;
import dev.tickstate.multichecker.Refusal;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LiveMenusTest extends MenuFixture {
  private static final String SHOP = """
      id: shop
      enabled: true
      numbers: {gold: 50}
      constants: {price: 60}
      items:
        - {name: look}
        - {name: sword, uid: sword, lock_expression: gold >= price}
      ---
      id: stall
      items: {name: sword, uid: sword, lock_expression: gold >= price}
      """;

  @TempDir
  Path folder;

  private LiveMenus load(String text) throws IOException {
    write("shop.yaml", text);
    return LiveMenus.load(menus, folder);
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }

  @Test
  void anEditedPriceShowsAtOnceAndNoSaveHoldsTheOldOne() throws IOException {
    LiveMenus live = load(SHOP);
    Multichecker shop = menus.menu("shop");
    shop.setCurrentId(1);
    MenuSnapshot saved = menus.snapshot();
    assertThat(live.reloadIfChanged()).isFalse();
    assertThat(shop.refusal(1)).contains(Refusal.LOCKED);
    log.clear();

    write("shop.yaml", SHOP.replace("60", "40"));
    assertThat(live.reloadIfChanged()).isTrue();
    assertThat(log).isEmpty();
    menus.restore(saved);

    assertThat(saved.keys().numbers()).containsOnlyKeys("gold");
    assertThat(shop.refusal(1)).isEmpty();
    assertThat(shop.isOpen()).isTrue();
    assertThat(shop.currentId()).isOne();
  }

  @Test
  void aNameMovesBetweenNumbersAndConstants() throws IOException {
    String asNumber = "id: a\nnumbers: {price: 60}";
    LiveMenus live = load(asNumber);
    MenuSnapshot old = menus.snapshot();
    write("shop.yaml", "id: a\nconstants: {price: 40}");
    live.reloadIfChanged();
    menus.restore(old);
    assertThat(keys.number("price")).isEqualTo(40);
    write("shop.yaml", asNumber);
    live.reloadIfChanged();
    assertThat(menus.snapshot()).isEqualTo(old);
  }

  @Test
  void aLockSharedByTwoMenusIsReplacedInBoth() throws IOException {
    LiveMenus live = load(SHOP);
    write("shop.yaml", SHOP.replace(">= price", "> 1"));
    live.reloadIfChanged();
    assertThat(live.error()).isEmpty();
    assertThat(keys.isBlocked("sword")).isFalse();
  }

  @ParameterizedTest
  @CsvSource(delimiter = '~', textBlock = """
      {name: look} ~ {nmae: look}                                  ~ shop.yaml:6:6
      id: stall    ~ id: other                                     ~ shop.yaml:9:5
      {name: look} ~ {name: look, uid: door, lock_expression: b}   ~ shop.yaml:6:46
      {name: look} ~ {name: look, uid: vault, lock_expression: b}  ~ vault
      """)
  void aBadEditChangesNothingAndIsReportedOnce(String from, String to, String report)
      throws IOException {
    add("id: other\nitems: {name: x, uid: door, lock_expression: a}");
    keys.declare(KeySpec.of("vault").withLock(LockExpression.parse("a")));
    LiveMenus live = load(SHOP);
    MenuSnapshot before = menus.snapshot();

    write("shop.yaml", SHOP.replace("60", "40").replace(from, to));
    assertThat(live.reloadIfChanged()).isTrue();
    assertThat(live.reloadIfChanged()).isFalse();
    assertThat(live.error().orElseThrow()).hasMessageContaining(report);
    assertThat(keys.number("price")).isEqualTo(60);
    assertThat(menus.snapshot()).isEqualTo(before);
    assertThatThrownBy(() -> keys.declare(KeySpec.of("sword").withLock(LockExpression.parse("a"))))
        .hasMessageContaining("cannot also have");

    write("shop.yaml", SHOP);
    assertThat(live.reloadIfChanged()).isTrue();
    assertThat(live.error()).isEmpty();
  }

  @Test
  void filesComeAndGoAndADialogueKeepsItsLine() throws IOException {
    LiveMenus live = load("id: talk\nenabled: true\nlines: [a, b, c]");
    menus.menu("talk").accept();
    write("more.JSON", "{\"id\": \"more\"}");
    write(".shop.yaml", "an editor's copy");
    write("shop.yaml", "id: talk\nenabled: true\nlines: [new, a, b, c]");
    live.reloadIfChanged();
    assertThat(menus.menus()).hasToString("[talk OPEN, more DISABLED]");
    assertThat(menus.menu("talk").line()).contains(MenuLine.of("b"));

    Files.delete(folder.resolve("shop.yaml"));
    assertThat(live.reloadIfChanged()).isFalse();
    assertThat(live.reloadIfChanged()).isTrue();
    assertThat(menus.menus()).hasToString("[more DISABLED]");
    assertThat(paused()).isFalse();

    Files.delete(folder.resolve("more.JSON"));
    assertThat(live.reloadIfChanged()).isTrue();
    assertThat(live.reloadIfChanged()).isFalse();
    assertThat(live.error().orElseThrow()).hasMessageContaining("no menu file");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aMenuLivesOnWhileAnEditorSavesItsFile(boolean byRename) throws IOException {
    write("other.yaml", "id: other");
    LiveMenus live = load(SHOP);
    Multichecker stall = menus.menu("stall");
    stall.open();
    log.clear();
    if (byRename) {
      Files.delete(folder.resolve("shop.yaml"));
    } else {
      write("shop.yaml", SHOP.substring(0, SHOP.indexOf("---")));
    }
    live.reloadIfChanged();
    write("shop.yaml", SHOP.replace("60", "40"));
    assertThat(live.reloadIfChanged()).isTrue();
    assertThat(stall.isOpen()).isTrue();
    assertThat(stall.refusal(0)).isEmpty();
    assertThat(log).noneMatch(event -> event.contains("CLOSED"));
  }

  @Test
  void aReloadsWorkGrowsInProportionToItsMenus() throws IOException {
    assertThat(bytesToReload(1_000)).isLessThan(13 * bytesToReload(100));
  }

  /** Memory stands in for time, which a busy machine would blur. */
  private long bytesToReload(int count) throws IOException {
    String yaml = IntStream.range(0, count)
        .mapToObj(i ->
            "- {id: m#, enabled: true, constants: {p#: 5}, lines: a, items: {name: b, lock_expression: g > p#}}\n"
                .replace("#", "" + i))
        .collect(Collectors.joining());
    write("shop.yaml", yaml);
    LiveMenus live = LiveMenus.load(new MenuSystem(), folder);
    write("shop.yaml", yaml.replace(": 5}", ": 6}"));
    var thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = thread.getCurrentThreadAllocatedBytes();
    assertThat(live.reloadIfChanged() && live.error().isEmpty()).isTrue();
    return thread.getCurrentThreadAllocatedBytes() - before;
  }
}

package dev.tickstate.multichecker.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tickstate.fsm.Engine;
import dev.tickstate.multichecker.MenuDefinition;
import dev.tickstate.multichecker.MenuException;
import dev.tickstate.multichecker.MenuLayout;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.MulticheckerItem;
import dev.tickstate.multichecker.RadioGroup;
import java.io.ByteArrayInputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MenuFileTest {
  private static final String SHOP = """
      id: café
      title: no
      time_stop: No
      layout: Vertical
      groups: {size: {min: 1}}
      numbers: {gold: 1.5}
      items:
        - name: crème
          Timer: 18.5
          group: size
          lock_expression: |
            0 # the first
            & gold >= 1
          lock_keys: [010, null]
          payload: {tags: [on, 1.10]}
          callables_on_pressed:
            - AudioServer.set_bus_mute(1, false)
        - name: sugar
          value: {number: lumps, options: [none, one]}
      """;

  private static final String TALK = """
      id: t
      constants: {p: 2}
      callables_on_opened: [n = n + p, "show_item('t', 'a')"]
      lines: &said
        - Rain.
        - {Tom: Hi, condition: n > 1, tags: [a]}
      items:
        - &a {name: a, lines: *said, goto: t}
        - <<: *a
          name: b
          lock_expression: >
            x # one
            & y
      """;

  private static MenuFile read(String name, byte[] bytes) {
    return MenuFile.read(name, new ByteArrayInputStream(bytes));
  }

  private static MenuException failure(String name, String text) {
    return assertThrows(MenuException.class, () -> MenuFile.parse(name, text));
  }

  static Stream<byte[]> asEditorsSaveIt() {
    return Stream.of(
        SHOP.getBytes(UTF_8),
        ("\uFEFF" + SHOP).getBytes(UTF_8),
        ("\uFEFF" + SHOP.replace("\n", "\r\n")).getBytes(UTF_16LE),
        ("\uFEFF" + SHOP).getBytes(UTF_16BE),
        SHOP.replace("\n", "\r").getBytes(UTF_8),
        SHOP.replace("\n", " \t\r\n").strip().getBytes(UTF_8),
        Normalizer.normalize(SHOP, Normalizer.Form.NFD).getBytes(UTF_8));
  }

  @ParameterizedTest
  @MethodSource("asEditorsSaveIt")
  void readsEveryWordAsItWasWritten(byte[] bytes) {
    MenuDefinition menu = read("shop.yaml", bytes).menu();
    MulticheckerItem item = menu.items().get(0);
    assertThat(menu.title()).isEqualTo("no");
    assertThat(menu.timeStop()).isFalse();
    assertThat(menu.layout()).isEqualTo(MenuLayout.VERTICAL);
    assertThat(menu.initialNumbers()).isEqualTo(Map.of("gold", 1.5));
    assertThat(item.uid()).isEqualTo("café.crème");
    assertThat(item.timer()).isEqualTo(Duration.ofMillis(18_500));
    assertThat(item.group()).contains(RadioGroup.exactlyOne("size"));
    assertThat(item.availableWhen()).hasToString("0 # the first\n& gold >= 1");
    assertThat(item.availableWhen().lockKeys()).containsExactly("010", "null");
    assertThat(item.payload()).contains(Map.of("tags", List.of("on", "1.10")));
    assertThat(item.onPressed()).hasToString("[AudioServer.set_bus_mute(1, false)]");
  }

  @Test
  void otherEncodingsAreNamed() {
    assertThatThrownBy(() -> read("a.yaml", SHOP.getBytes(ISO_8859_1)))
        .hasMessage("a.yaml:1:8: it is not UTF-8 text; save it as UTF-8");
    assertThatThrownBy(() -> read("a.yaml", "id: a".getBytes(UTF_16LE)))
        .hasMessageContaining("UTF-16");
  }

  @Test
  void readsJsonAndPlacesItsErrors() {
    String json =
        "{\n\t\"id\": \"m\", // note\n\t\"items\": [{\"name\": \"a\", \"timer\": 2, \"lock_expression\": \"%s\"},]\n}";
    assertThat(
            MenuFile.parse("m.JSON", json.formatted("x")).menu().items().get(0).timer())
        .hasSeconds(2);
    MenuException badLock = failure("m.json", json.formatted("x y"));
    assertThat(badLock.line()).isEqualTo(3);
    assertThat(json.formatted("x y").lines().toList().get(2).charAt(badLock.column() - 1))
        .isEqualTo('y');
    assertThat(failure("m.json", "{\n\"id\": ["))
        .hasMessageContainingAll("m.json:", "not valid JSON");
  }

  @ParameterizedTest
  @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
      lock_expresion: a;            4:5;  the nearest is 'lock_expression'
      lock_expression: has key;     4:26; the item 'buy'
      lock_expression: "(0 | 1";    4:24; lock_keys is empty
      lock_expression: !cursed;     4:22; double quotes
      lock_expression: ! cursed;    4:22; double quotes
      lock_expression: !a & b;      4:26; double quotes
      lock_expression: &a b;        4:22; double quotes
      lock_expression: | a;         4:24; double quotes
      lock_expression: |;           4:22; double quotes
      lock_keys: [*a];              4:17; double quotes
      toggled: maybe;               4:14; expected true or false but found 'maybe'
      timer: 1,5;                   4:12; expected a number
      timer: -1;                    4:12; a time is 0 to
      name: again;                  4:5;  is set on line 3 too
      group: sise;                  4:12; has no 'sise'
      callables_on_pressed: a = ;   4:30; expected an expression
      callables_on_released: f();   3:5;  is not toggled
      arguments: [a = 1];           4:17; cannot assign
      arguments: close_menu();      4:16; change a menu
      arguments: [max(a, 1)];       4:17; at its comma
      callables_on_pressed: [f('a', 1)]; 4:28; at its comma
      value: {number: n, max: -1};  4:12; min <= max
      """)
  void anErrorHasItsPlaceAndCause(String property, String place, String cause) {
    assertThat(failure("m.yaml", "id: m\nitems:\n  - name: buy\n    " + property))
        .hasMessageStartingWith("m.yaml:" + place + ": ")
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
      `# nothing`;                                       it is empty
      items: [];                                         needs 'id'
      just words;                                        expected properties
      [{id: a}, {id: a}];                                two menus have the id 'a'
      {id: a, items: [{name: x}, {name: x}]};            two items with the UID 'a.x'
      {id: a, groups: {g: {min: 2}}, items: [{name: x, group: g}]}; needs 2 items on
      [{id: a, items: {name: x, uid: u, lock_expression: p}}, {id: b, items: {name: y, uid: u, lock_expression: q}}]; two different locks
      """)
  void refusesAFileThatMakesNoMenu(String text, String cause) {
    assertThat(failure("m.yaml", text)).hasMessageContaining(cause);
  }

  @Test
  void namesAMissingFileAndATab(@TempDir Path folder) {
    assertThatThrownBy(() -> MenuFile.read(folder.resolve("gone.yaml")))
        .hasMessageContaining("no such file");
    assertThat(failure("m.yaml", "id: m\nitems:\n\t- name: a"))
        .hasMessageContainingAll(":3:1", "spaces");
  }

  @Test
  void pastedTextAndForeignNumbersAreExplainedInTheAuthorsTerms() {
    assertThat(failure("m.yaml", "id:\u00A0m\ntitle: t"))
        .hasMessageContaining("line 1 has a no-break space");
    assertThat(failure("m.json", "{\"id\": NaN}")).hasMessageEndingWith("token 'NaN'");
  }

  @Test
  void refusesPastItsLimits() {
    assertThat(failure("m.yaml", "#".repeat(MenuFile.MAX_SIZE + 1))).hasMessageContaining("2 MiB");
    assertThat(failure("m.yaml", "[".repeat(100_000))).hasMessageContaining("limit of 20");
    assertThat(failure("m.json", "[".repeat(100_000))).hasMessageContaining("limit of 20");
    String longCall = "(".repeat(1_000_000) + ")";
    assertThat(failure("m.yaml", "id: m\narguments: [" + longCall + ", a]"))
        .hasMessageContaining("limit of 1000");
    assertThat(failure("m.yaml", chain(1001))).hasMessageContaining("limit of 1000");
  }

  @Test
  void warnsOfUnknownNamesAndLocksThatNeverOpen() {
    var warnings = MenuFile.parse("m.yaml", """
        id: m
        game_keys: [night]
        items:
          - {name: greet, callables_on_pressed: [met_smith = true, "set_key('odd', true)"]}
          - {name: fine, lock_expression: met_smith & odd & night & m.greet}
          - {name: typo, lock_expression: met_smiht & gold > 0}
          - {name: never, lock_expression: night & !night}
          - {name: a, lock_expression: m.b}
          - {name: b, lock_expression: m.a}
          - {name: loose, lock_keys: night}
        ---
        id: shut
        blocked_expression: "!m.a"
        """).warnings();
    assertThat(warnings.stream().map(warning -> warning.line() + " " + warning.problem()))
        .containsExactly(
            "6 the item 'typo' reads the unknown key 'met_smiht'; the nearest is 'met_smith'",
            "6 the item 'typo' reads the unknown number 'gold'; if the game sets it, list it under game_keys",
            "7 the item 'never' can never open, whatever the keys and numbers are",
            "8 the item 'a' can never open, because nothing can unlock m.b",
            "9 the item 'b' can never open, because nothing can unlock m.a",
            "10 the item 'loose' has lock_keys but no lock_expression, so it is never locked",
            "13 the menu 'shut' can never open, because nothing can unlock m.a");
  }

  @Test
  void warnsOfActionsThatOnlyUnlockEachOtherAndOfPropertiesThatDoNothing() {
    var warnings = MenuFile.parse("m.yaml", """
        id: m
        numbers: {gold: 1}
        blocked_keys: [night]
        items:
          - {name: a, lock_expression: told_b, callables_on_pressed: told_a = true}
          - {name: b, lock_expression: told_a, callables_on_pressed: told_b = true}
          - {name: c, callables_on_pressed: [told_c = true, xp = 1], reset_value: yes}
          - {name: d, lock_expression: told_c & xp > 0, callables_on_pressed: told_d = true}
          - {name: e, lock_expression: told_d & gold}
        """).warnings();
    assertThat(warnings.stream().map(warning -> warning.line() + " " + warning.problem()))
        .containsExactly(
            "3 the menu 'm' has blocked_keys but no blocked_expression, so they never block it",
            "5 the item 'a' can never open, because nothing can unlock told_b; if the game sets it, list it under game_keys",
            "6 the item 'b' can never open, because nothing can unlock told_a; if the game sets it, list it under game_keys",
            "7 the item 'c' has a reset_value but not reset_when_blocked, so never resets",
            "9 the item 'e' reads the number 'gold' as a key; compare it, as in gold > 0");
  }

  @ParameterizedTest
  @ValueSource(strings = {"m.yaml", "talk.yaml", "m.json"})
  void anyDamageLoadsOrFailsWithOurOwnError(String name) {
    String sound = name.endsWith("yaml")
        ? name.startsWith("talk") ? TALK : SHOP
        : "{\"id\":\"m\",\"columns\":2,\"items\":[{\"name\":\"a\",\"lock_expression\":\"0|b\",\"lock_keys\":[\"k\"]}]}";
    byte[] noise = " \n\t-:,[]{}\"'!&*|>#?%\\0e.aé".getBytes(UTF_8);
    var random = new SplittableRandom(3);
    int loaded = 0;
    for (int i = 0; i < 4000 * Integer.getInteger("tickstate.scale", 1); i++) {
      byte[] bytes = sound.getBytes(UTF_8);
      for (int edits = random.nextInt(1, 4); edits > 0; edits--) {
        bytes[random.nextInt(bytes.length)] =
            random.nextInt(9) == 0 ? (byte) random.nextInt() : noise[random.nextInt(noise.length)];
      }
      try {
        MenuFile file = read(
            name,
            random.nextInt(5) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes);
        file.warnings();
        file.menus().forEach(MenuSystem.builder().engine(Engine.COMPILED).build()::add);
        loaded++;
      } catch (MenuException e) {
        assertThat(e.file()).contains(name);
      }
    }
    assertThat(loaded).isGreaterThan(20);
  }

  @Test
  void tenTimesTheItemsAllocateAboutTenTimesAsMuch() {
    allocatedFor(100);
    assertThat(allocatedFor(1000)).isLessThan(13 * allocatedFor(100));
  }

  private static long allocatedFor(int items) {
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    String text = chain(items);
    long before = threads.getCurrentThreadAllocatedBytes();
    MenuFile file = MenuFile.parse("m.yaml", text);
    assertThat(file.warnings()).hasSize(1);
    new MenuSystem().add(file.menu());
    return threads.getCurrentThreadAllocatedBytes() - before;
  }

  private static String chain(int items) {
    return IntStream.range(0, items)
        .mapToObj(i -> "  - {name: i" + i + ", lock_expression: m.i" + (i + 1)
            + ", callables_on_pressed: n = n + 1}\n")
        .collect(Collectors.joining("", "id: m\nitems:\n", ""));
  }
}

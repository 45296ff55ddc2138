package dev.tickstate.multichecker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DynamicExpressionTest extends MenuFixture {
  private final Multichecker menu =
      open("items: [{name: a, payload: 7 kg}, {name: b, visible: no}]");
  private final int[] health = {10};

  DynamicExpressionTest() {
    ActionScope hero = new ActionScope()
        .property("health", Integer.class, () -> health[0], value -> health[0] = value)
        .property("name", () -> "Ada")
        .query("twice", arguments -> 2 * arguments.integer(0));
    menus
        .actions()
        .object("hero", hero)
        .query("leader", arguments -> hero)
        .property("list", List::of);
    keys.setNumber("gold", 60);
    keys.setActivated("quest.done", true);
  }

  private Object run(String text) {
    return DynamicExpression.parse(text).evaluate(menu, menu.items().get(0)).orElse("nothing");
  }

  @ParameterizedTest
  @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
      7 / 2;                                3.5
      2000000000 + 2000000000 > 0;          true
      5L + 0x10 + 1.5f + 1e1;               32.5
      100.1 - 100 == 0.1 and 0.3 / 0.1 == 3; true
      1 / 3 * 3;                            1.0
      'a' < 'b' and null < 0;               true
      -gold % 7;                            -4.0
      gold >= 50 and quest.done;            true
      !cursed && unset == 0;                true
      cursed == false;                      true
      cursed ? 1 : max(gold, 70);           70.0
      'a=b, ' + gold + "!";                 a=b, 60!
      hero.name;                            Ada
      hero.twice(hero.health) + gold;       80.0
      leader().twice(gold);                 120.0
      payload();                            7 kg
      größe + round(2.5) + floor(abs(-1.5)); 4.0
      null;                                 nothing
      """)
  void evaluates(String text, String expected) {
    assertThat(run(text)).hasToString(expected);
  }

  @Test
  void assignsKeysNumbersAndProperties() {
    List.of(
            "gold = gold - 50",
            "rich = gold == 10",
            "quest.stage = rich ? 2 : 1",
            "lamp = !lamp",
            "hero.health = 3",
            "leader().health = hero.health + 1",
            "set_key('odd uid', true)",
            "quest.done = never_set")
        .forEach(this::run);
    assertThat(keys.snapshot().numbers()).isEqualTo(Map.of("gold", 10.0, "quest.stage", 2.0));
    assertThat(Stream.of("rich", "lamp", "odd uid", "quest.done").map(keys::isActive))
        .containsExactly(true, true, true, false);
    assertThat(health[0]).isEqualTo(4);
  }

  @Test
  void anUnsetNameCountsAsAKeyBesideOne() {
    keys.setActivated("shut", false);
    assertThat(run("shut == never_set")).isEqualTo(true);
    assertThat(run("never_set != quest.done")).isEqualTo(true);

    run("was_lit = lit");
    run("lit = true");
    run("was_lit = lit");
    assertThat(keys.isActive("was_lit")).isTrue();
  }

  @Test
  void theCauseIsWhatTheGameThrew() {
    var thrown = new IllegalStateException("cannot save", new ArithmeticException());
    menus.actions().function("save", () -> {
      throw thrown;
    });
    assertThatThrownBy(() -> run("save()"))
        .hasMessageEndingWith("cannot save")
        .cause()
        .isSameAs(thrown);
  }

  @Test
  void steersMenus() {
    Multichecker next = add("id: next\nitems: [{name: x}, {name: y}]");
    List.of("show_item('b')", "hide_item('next', 'x')", "disable_menu()", "open_menu('next')")
        .forEach(this::run);
    assertThat(menu.visibleIds()).containsExactly(0, 1);
    assertThat(next.visibleIds()).containsExactly(1);
    assertThat(menus.openMenus()).containsExactly(next);
  }

  @Test
  void namesAreResolvedOnEveryRun() {
    DynamicExpression call = DynamicExpression.parse("later()");
    assertThatThrownBy(() -> call.evaluate(menu, null)).hasMessageContaining("no function 'later'");
    menus.actions().query("later", arguments -> "here");
    assertThat(call.evaluate(menu, null)).contains("here");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        " ",
        "gold =",
        "= 1",
        "a = b = 1",
        "gold += 1",
        "gold++",
        "f(a = 1)",
        "1 = 2",
        "f(",
        "a & b",
        "'open",
        "T(java.lang.Math).abs(1)",
        "new String('a')",
        "@bean",
        "#root",
        "#this.x",
        "{1}",
        "list[0]",
        "'a' matches 'a'",
        "2 ^ 9",
        "a ?: b",
        "a \\ b",
        "hero.name instanceof T(String)",
        "max(T(Math).PI, 1)",
        "hero.twice(new Integer(1))",
        "leader().twice(T(Math).PI)",
        "true ? 1 : T(Math).PI",
        "T(Math).x = 1",
        "new Object().x = 1",
        "gold = new int[1]",
        "&factory",
        "list.![x]",
        "list.?[true]",
        "'it''s' + #root",
        "$0"
      })
  void refusesWhenBuilt(String text) {
    assertThatThrownBy(() -> DynamicExpression.parse(text))
        .isInstanceOf(MenuException.class)
        .hasMessageContaining("^");
  }

  @Test
  void refusesPastItsLimits() {
    assertThat(run("!".repeat(995) + "true")).isEqualTo(false);
    assertThat(run("1+".repeat(499) + "1")).isEqualTo(500.0);
    for (String text : List.of("(".repeat(400) + "1" + ")".repeat(400), "1".repeat(1001))) {
      assertThatThrownBy(() -> DynamicExpression.parse(text)).hasMessageContaining("limit");
    }
  }

  @ParameterizedTest
  @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
      'a'.getClass();        must be a registered object
      list.size();           must be a registered object
      hero.name.bytes;       must be a registered object
      hero.class;            no property 'class'
      hero?.class;           no property 'class'
      class . name;          no property 'class'
      menu . system;         no property 'menu'
      read('hero');          no function 'read'
      toString();            no function 'toString'
      payload().length();    must be a registered object
      payload()?.empty;      must be a registered object
      gold.intValue();       no property 'gold'
      'a' * 2000000000;      not supported
      hero.getClass();       no function 'getClass'
      getClass();            no function 'getClass'
      hero.name = 'x';       read-only
      hero.health = 1.5;     must be a whole number but is 1.5
      hero.twice();          needs at least 1
      gold = 1 / 0;          finite
      gold = true;           must be a number but is true
      quest.done + 1 > 0 or gold; not supported
      quest.done - 1;        is a key, but is used as a number
      open_menu('shpo');     no menu 'shpo'
      """)
  void failsWhenRunWithTheCause(String text, String cause) {
    assertThatThrownBy(() -> run(text))
        .isInstanceOf(MenuException.class)
        .hasMessageContainingAll(text, cause);
  }

  @Test
  void anyTextRunsOrFailsWithOurOwnError() {
    var random = new SplittableRandom(1);
    String[] pieces = {
      "gold", "x", "hero", ".", "health", "max", "(", ")", ",", "1", "2.5", "'s'", "'", " ", "=",
      "==", "+", "-", "/", "!", "?", ":", " and ", "new ", "T", "true", "null", "?.", "é", "\\",
      "\0", "0x", "L"
    };
    int ran = 0;
    for (int i = 0; i < 20_000; i++) {
      String text = random
          .ints(random.nextInt(7), 0, pieces.length)
          .mapToObj(piece -> pieces[piece])
          .collect(Collectors.joining());
      try {
        run(text);
        ran++;
      } catch (MenuException expected) {
        assertThat(expected.getMessage()).isNotBlank();
      }
    }
    assertThat(ran).isGreaterThan(500);
  }
}

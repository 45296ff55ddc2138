package dev.tickstate.multichecker.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tickstate.multichecker.ActionScope;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WarningsTest {
  private static MenuFile item(String properties) {
    return MenuFile.parse("m.yaml", """
        id: shop
        numbers: {gold: 10}
        constants: {price: 5}
        game_keys: [hero, pause]
        items:
          - {name: sword, uid: sword}
          - name: buy
        """ + properties.replace("\\n", "\n").indent(4));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
      gold = glod - 5                       ~ unknown name 'glod'; the nearest is 'gold'
      glod = gold - 5                       ~ sets 'glod', which no menu reads; the nearest is 'gold'
      glod = glod - 5                       ~ the nearest is 'gold'
      gold = gold - tax                     ~ 'tax'; if the game sets it, list it under game_keys
      [gold = gold - 1,000, close_menu()]   ~ without a comma
      gate = yes                            ~ write true
      gate = Off                            ~ write false
      gate = 'open'                         ~ gives a text to 'gate'
      close_menu                            ~ call it, as in close_menu()
      jump                                  ~ write jump() to call it
      gold == 0                             ~ one '=' assigns
      gold - 5                              ~ assign the result
      max(gold, 0)                          ~ assign the result
      open_menu('bb')                       ~ unknown menu 'bb'; if another file has it
      "goto_menu(sword ? 'shop' : 'shpo')"  ~ unknown menu 'shpo'; the nearest is 'shop'
      opne_menu('shop')                     ~ the nearest is 'open_menu'
      show_item('swrod')                    ~ unknown item 'swrod' of the menu 'shop'; the nearest is 'sword'
      set_key('sword')                      ~ 1 arguments, but it takes 2
      set_key('swrod', true)                ~ the nearest is 'sword'
      price = 1                             ~ assigns the constant 'price'
      gold = true                           ~ true or false to the number 'gold'
      sword = 1                             ~ a number to the key 'sword'
      gold = gold - sword                   ~ reads the key 'sword' as a number
      sword = !gold                         ~ reads the number 'gold' as a key
      """)
  void anActionThatCannotBeMeantIsNamedWithItsRepair(String action, String advice) {
    assertThat(item("callables_on_pressed: " + action).warnings())
        .singleElement()
        .satisfies(warning -> assertThat(warning.toString())
            .startsWith("m.yaml:8:")
            .contains("the item 'buy'", advice));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
      arguments: glod                                            ~ an argument of the item 'buy' reads the unknown
      once: true\\ncallables_on_pressed: gold = 99               ~ needs a uid
      lock_expression: >\\n  sword # met\\n  & gold > 1 # paid   ~ comments out the next line
      lock_expression: "sword # met\\n  & gold > 1"              ~ comments out the next line
      goto: shpo                                                 ~ the nearest is 'shop'
      lines: {text: a, condition: swrod}                         ~ the nearest is 'sword'
      lines: {txet: a}                                           ~ is read as who speaks; the nearest is 'text'
      lines: [Well, I never.]                                    ~ at its comma
      lines: Bye.\\ncallables_on_pressed: close_menu()           ~ use 'close: true'
      """)
  void soIsAProperty(String properties, String advice) {
    assertThat(item(properties).warnings()).singleElement().asString().contains(advice);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "callables_on_pressed: [gold = gold - price, seen = true, n = n + 1, mix(), open_menu('pause')]",
        "callables_on_pressed: [hero.health = hero.health + 1, hero.name = 'Ada', hero.jump()]",
        "once: true\nuid: gift\ncallables_on_pressed: gold = 99",
        "once: true\ntimer: 5\ncallables_on_pressed: gold = 99",
        "lock_expression: >\n  sword\n  & gold > 1 # paid",
        "lock_expression: \"sword\n  & gold > 1 # paid\"",
        "lock_expression: |\n  sword # met\n  & gold > 1 # paid",
        "lines: [smith.hello, smith.bye]",
        "lines: [Hello there., Go away.]"
      })
  void whatIsMeantDrawsNoWarning(String properties) {
    assertThat(item(properties).warnings()).isEmpty();
  }

  @Test
  void callsAreCheckedAgainstWhatTheGameRegisters() {
    var game = new ActionScope().function("explode", () -> {}).property("luck", () -> 1);
    assertThat(item("callables_on_pressed: [explode(), exlpode(), gold = luck]").warnings(game))
        .singleElement()
        .asString()
        .endsWith("unknown function 'exlpode'; the nearest is 'explode'");
  }

  @Test
  void namesAreResolvedAcrossCombinedFiles() {
    MenuFile a = MenuFile.parse(
        "a.yaml",
        "id: a\nitems: {name: x, lock_expression: met, callables_on_pressed: open_menu('bb')}");
    MenuFile b = MenuFile.parse("b.yaml", "id: bb\ncallables_on_opened: met = true\nlines: hi");
    assertThat(a.warnings()).hasSize(2);
    assertThat(MenuFile.combine(List.of(a, b)).warnings()).isEmpty();
  }

  @Test
  void aNameStaysOnOneLine() {
    assertThat(MenuFile.parse("m.yaml", "id: m\nitems: {name: \"a\\nb\\e[2J\", lock_expression: x}")
            .warnings())
        .singleElement()
        .asString()
        .doesNotContain("\n", "\u001b");
  }

  @Test
  void aJumpAmongTheLinesIsNotTakenForASpeakerInSilence() {
    var warnings =
        MenuFile.parse("a.yaml", "id: a\nlines:\n- Hello.\n- goto: a").warnings();
    assertEquals(1, warnings.size());
    assertEquals(4, warnings.get(0).line());
  }
}

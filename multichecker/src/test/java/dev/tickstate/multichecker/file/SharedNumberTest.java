package dev.tickstate.multichecker.file;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tickstate.multichecker.MenuDefinition;
import dev.tickstate.multichecker.MenuSystem;
import java.util.List;
import org.junit.jupiter.api.Test;

class SharedNumberTest {
  private static final String TABLES = """
      - {id: high, items: {name: Bet, value: {number: bet, max: 100}}}
      - {id: low, items: {name: Bet, value: {number: bet, max: 10}}}
      """;

  private final MenuSystem menus = new MenuSystem();
  private final List<MenuDefinition> tables = MenuFile.parse("a.yaml", TABLES).menus();

  @Test
  void aReloadKeepsAValueThatAnyMenuAllows() {
    tables.forEach(menus::add);
    menus.keys().setNumber("bet", 50);
    menus.replace(tables, tables);
    assertEquals(50, menus.keys().number("bet"));

    menus.replace(tables, MenuFile.parse("a.yaml", TABLES.replace("100", "20")).menus());
    assertEquals(20, menus.keys().number("bet"));
  }

  @Test
  void aMenuAddedAfterARestoreKeepsAValueThatAnotherAllows() {
    menus.add(tables.get(0));
    menus.keys().setNumber("bet", 50);
    menus.restore(menus.snapshot());
    menus.add(tables.get(1));
    assertEquals(50, menus.keys().number("bet"));
  }
}

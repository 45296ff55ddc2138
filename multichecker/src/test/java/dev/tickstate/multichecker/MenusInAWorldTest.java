package dev.tickstate.multichecker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.world.Fields;
import dev.tickstate.fsm.world.GameWorld;
import dev.tickstate.fsm.world.Saved;
import dev.tickstate.multichecker.file.MenuFile;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MenusInAWorldTest {
  private static final String SHOP = """
      id: shop
      game_keys: [gold]
      items:
        - name: Boots
          uid: boots
          once: true
          lock_expression: gold >= 50
          callables_on_pressed: [gold = gold - 50]
      """;

  private static final class Town implements Saved {
    final GameWorld world = GameWorld.create(0);
    final MenuSystem menus = world.add("menus", new MenuSystem());
    int gold = 60;

    Town() {
      world.add("town", this);
      menus.keys().bindNumber("gold", () -> gold, left -> gold = (int) left);
      menus.add(MenuFile.parse("shop.yaml", SHOP).menu());
    }

    long shop() {
      menus.menu("shop").open();
      world.tick();
      assertThat(menus.menu("shop").choose(0)).isTrue();
      world.tick();
      return world.checksum();
    }

    @Override
    public void fields(Fields f) {
      gold = f.of("gold", gold);
    }
  }

  @Test
  void aPurchaseIsRewoundRepeatedAndSavedWithTheGold() {
    Town town = new Town();
    var mark = town.world.checkpoint();
    long first = town.shop();
    town.world.rewind(mark);
    assertThat(town.gold).isEqualTo(60);
    assertThat(town.menus.keys().isActivated("boots")).isFalse();
    assertThat(town.shop()).isEqualTo(first);

    Town loaded = new Town();
    assertThat(loaded.world.load(town.world.toText())).isEmpty();
    assertThat(loaded.gold).isEqualTo(10);
    assertThat(loaded.menus.keys().isActivated("boots")).isTrue();
    assertThat(loaded.world.checksum()).isEqualTo(first);
  }

  @Test
  void savingLeavesTheMenusAlone() {
    Town town = new Town();
    town.shop();
    List<Object> heard = new ArrayList<>();
    town.menus.keys().addListener(heard::add);
    town.world.toText();
    assertThat(heard).isEmpty();
  }
}

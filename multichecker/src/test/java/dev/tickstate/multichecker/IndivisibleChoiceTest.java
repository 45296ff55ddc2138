package dev.tickstate.multichecker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Engine;
import dev.tickstate.keylock.KeySnapshot;
import dev.tickstate.multichecker.file.MenuFile;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IndivisibleChoiceTest extends MenuFixture {
  private static final String SHOP = """
      numbers: {gold: 10}
      items:
        - {name: potion, lock_expression: gold >= 10, callables_on_pressed: gold = gold - 10}
        - {name: sword, uid: sword, once: true, lock_expression: gold >= 10, callables_on_pressed: gold = gold - 10}
        - {name: spree, callables_on_pressed: spree()}
        - {name: shield, uid: shield, toggled: true, lock_expression: gold >= 10, callables_on_pressed: gold = gold - 10}
      """;

  @ParameterizedTest
  @ValueSource(strings = {"action", "listener", "batch"})
  void tenGoldBuyOnePotionHoweverOftenItIsChosen(String from) {
    Multichecker shop = open(SHOP);
    Runnable spree = () -> IntStream.range(0, 5).forEach(i -> shop.choose(0));
    menus.actions().function("spree", spree);
    keys.addListener("bell", event -> spree.run());
    switch (from) {
      case "action" -> shop.choose(2);
      case "listener" -> keys.setNumber("bell", 1);
      default -> keys.batch(spree);
    }
    assertThat(keys.number("gold")).isZero();
    assertThat(log).filteredOn("m REFUSED potion LOCKED"::equals).hasSize(4);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void aListenerSavesTheStateBeforeAChoiceOrAsksForTheOneAfter(int id) {
    Multichecker shop = open(SHOP);
    MenuSnapshot before = menus.snapshot();
    List<Object> saves = new ArrayList<>();
    keys.addListener(
        shop.items().get(id).uid(),
        event -> assertThat(keys.snapshot().numbers().get("gold") == 0)
            .isEqualTo(keys.snapshot().activated().get(event.name())));
    shop.onCurrentIdChanged((result, chosen) -> {
      saves.add(menus.snapshot());
      menus.afterChoice(() -> saves.add(menus.snapshot()));
    });
    shop.choose(id);
    assertThat(saves).containsExactly(before, menus.snapshot()).doesNotHaveDuplicates();
  }

  @Test
  void aSaveHoldsTheWholeChoiceOnceNothingIsLeftToRun() {
    List<MenuSnapshot> saves = new ArrayList<>();
    menus.actions().function("save", () -> saves.add(menus.snapshot()));
    Multichecker inn = open("""
        close_after_choice: true
        items:
          - {name: rest, callables_on_pressed: [rested = true, save()]}
          - {name: music, toggled: true}
          - {name: volume, value: {number: v, max: 9}, callables_on_changed: save()}
        """);
    inn.choose(0);
    assertThat(saves).containsExactly(menus.snapshot());
    inn.adjust(2, 1);
    assertThat(saves).last().isEqualTo(menus.snapshot());
    inn.onCurrentIdChanged((result, id) -> saves.add(menus.snapshot()));
    inn.choose(1);
    assertThat(saves).hasSize(3).last().isEqualTo(menus.snapshot());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void aListenerThatRestoresUndoesTheWholeChoice(int id) {
    Multichecker shop = open(SHOP);
    MenuSnapshot before = menus.snapshot();
    shop.onCurrentIdChanged((result, chosen) -> menus.restore(before));
    shop.choose(id);
    assertThat(menus.snapshot()).isEqualTo(before);
  }

  private static final String MARKET = """
      id: market
      enabled: true
      numbers: {gold: 100, spent: 0}
      constants: {price: %d}
      items:
        - name: potion
          lock_expression: gold >= price
          callables_on_pressed: [meddle(), gold = gold - price, meddle(), spent = spent + price, meddle()]
        - name: sword
          uid: sword
          once: true
          lock_expression: gold >= 30
          callables_on_pressed: [meddle(), gold = gold - 30]
          lines: Mind the edge.
        - name: deposit
          uid: deposit
          toggled: true
          lock_expression: deposit | gold >= 20
          callables_on_pressed: [meddle(), gold = gold - 20]
          callables_on_released: [gold = gold + 20, meddle()]
        - {name: sell, callables_on_pressed: [gold = gold + 7, meddle(), spent = spent - 7]}
      """;

  @Test
  void noGoldIsMadeOrLostWhateverListenersAndActionsChooseSaveAndReload() {
    int saves = 0;
    for (int seed = 0; seed < 40 * Integer.getInteger("tickstate.scale", 1); seed++) {
      saves += new Meddler(seed).play();
    }
    assertThat(saves).isGreaterThan(5_000);
  }

  /** Plays the market while its listeners and actions interfere at random. */
  private static final class Meddler {
    private static final List<List<MenuDefinition>> VERSIONS = IntStream.of(10, 25)
        .mapToObj(price -> MenuFile.parse("m.yaml", MARKET.formatted(price)).menus())
        .toList();

    private final MenuSystem menus =
        MenuSystem.builder().engine(Engine.COMPILED).build();
    private final List<MenuSnapshot> saves = new ArrayList<>();
    private final List<MenuEvent> failures = new ArrayList<>();
    private final SplittableRandom random;
    private final Multichecker market = menus.add(VERSIONS.get(0).get(0));
    private int budget;

    Meddler(int seed) {
      random = new SplittableRandom(seed);
      saves.add(menus.snapshot());
      // An action's own later actions run on what it restores, so only listeners restore at once.
      menus.actions().function("meddle", () -> meddle(false));
      menus.addListener(event -> meddle(true));
      menus.addListener(event -> event.failure().ifPresent(failure -> failures.add(event)));
      menus.addLineListener((menu, line) -> meddle(true));
      menus.keys().addListener(event -> meddle(true));
    }

    int play() {
      for (int step = 0; step < 60; step++) {
        budget = 12;
        menus.keys().batch(() -> IntStream.range(0, random.nextInt(1, 3)).forEach(i -> act()));
        assertBalanced(menus.snapshot().keys());
      }
      saves.forEach(save -> assertBalanced(save.keys()));
      assertThat(failures).isEmpty();
      return saves.size();
    }

    private void act() {
      if (market.line().isPresent()) {
        market.accept();
      } else {
        market.choose(random.nextInt(4));
      }
    }

    private void meddle(boolean mayRestore) {
      if (budget-- <= 0) {
        return;
      }
      Runnable restore = () -> menus.restore(saves.get(random.nextInt(saves.size())));
      switch (random.nextInt(12)) {
        case 0, 1 -> act();
        case 2 -> menus.replace(VERSIONS.get(0), VERSIONS.get(random.nextInt(2)));
        case 3 -> {
          if (mayRestore) {
            restore.run();
          } else {
            menus.afterChoice(restore);
          }
        }
        case 4, 5, 6, 7 -> saves.add(menus.snapshot());
        default -> assertBalanced(menus.keys().snapshot());
      }
    }

    private static void assertBalanced(KeySnapshot keys) {
      double gold = keys.numbers().get("gold");
      int owned =
          (keys.activated().get("sword") ? 30 : 0) + (keys.activated().get("deposit") ? 20 : 0);
      assertThat(gold)
          .as("%s", keys)
          .isNotNegative()
          .isEqualTo(100 - owned - keys.numbers().get("spent"));
    }
  }
}

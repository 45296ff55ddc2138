package dev.tickstate.multichecker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.ReloadableChart;
import dev.tickstate.fsm.Statechart;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.sim.Game;
import dev.tickstate.fsm.sim.Recorder;
import dev.tickstate.fsm.sim.Simulation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Menus over values that live in the game. */
class GameStateTest extends MenuFixture {
  private static final String SHOP = """
      items:
        - {name: potion, lock_expression: gold >= 50, callables_on_pressed: gold = gold - 50}
        - {name: lamp, lock_expression: night, hide_when_locked: true}
      """;

  private static final class Hero {
    double gold = 100;
  }

  private static final class Clock {
    boolean night;

    boolean isNight() {
      return night;
    }
  }

  private enum Step {
    OFFERED,
    READY
  }

  private static final class Quest extends Statechart<Step, String, Object> {
    @Override
    protected void define(ChartBuilder<Step, String, Object> chart) {
      chart.states(Step.OFFERED, Step.READY);
      chart.from(Step.OFFERED).on("find").to(Step.READY);
    }
  }

  private final Hero hero = new Hero();
  private final Clock clock = new Clock();

  @Test
  void aChoiceSeesThePresentValueAndItsActionWritesThrough() {
    menus.keys().bindNumber("gold", () -> hero.gold, gold -> hero.gold = gold);
    menus.keys().bindKey("night", () -> clock.isNight());

    Multichecker shop = open("numbers: {gold: 1}\n" + SHOP);
    assertThat(shop.choose(0)).isTrue();
    assertThat(hero.gold).isEqualTo(50);
    hero.gold = 49;
    assertThat(shop.choose(0)).isFalse();
    clock.night = true;
    assertThat(shop.visibleIds()).containsExactly(0, 1);

    assertThat(menus.snapshot().toText()).doesNotContain("gold", "night");
    menus.restore(MenuSnapshot.empty());
    assertThat(keys.number("gold")).isEqualTo(49);
  }

  @Test
  void aMasterLockFollowsTheGameWhileTimeIsStopped() {
    keys.bindKey("night", clock::isNight);
    Multichecker shop = open("blocked_expression: night\n" + SHOP);
    clock.night = true;
    menus.tick(Duration.ZERO);
    assertThat(shop.isOpen()).isFalse();
  }

  @Test
  void togglesAndValuesAreTheGamesFields() {
    keys.bindNumber("gold", () -> hero.gold, gold -> hero.gold = gold);
    keys.bindKey("night", clock::isNight, on -> clock.night = on);
    keys.bindKey("rich", () -> hero.gold > 100);
    Multichecker cheats = open("""
        items:
          - {name: a, uid: night, toggled: true, initially_on: true}
          - {name: b, value: {number: gold, max: 200, step: 10}}
          - {name: c, uid: rich, toggled: true}
        """);
    assertThat(clock.night).isFalse();
    cheats.choose(0);
    cheats.adjust(1, 1);
    assertThat(clock.night).isTrue();
    assertThat(hero.gold).isEqualTo(110);
    assertThat(cheats.choose(2)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aRegisteredPropertyIsTheSameNameInALock(boolean registersFirst) {
    Runnable register = () -> menus
        .actions()
        .property("gold", Double.class, () -> hero.gold, gold -> hero.gold = gold)
        .object("clock", new ActionScope().property("night", clock::isNight));
    if (registersFirst) {
      register.run();
    }
    Multichecker shop = open(SHOP.replace("night", "clock.night"));
    if (!registersFirst) {
      register.run();
    }
    clock.night = true;
    assertThat(shop.choose(0) && shop.choose(0) && shop.choose(1)).isTrue();
    assertThat(shop.refusal(0)).contains(Refusal.LOCKED);
    assertThat(hero.gold).isZero();
  }

  @Test
  void aPropertyThatCannotBeReadYetIsBoundOnceItCan() {
    List<Hero> party = new ArrayList<>();
    menus.actions().property("gold", () -> party.get(0).gold);
    Multichecker shop = open(SHOP);
    party.add(hero);
    menus.tick(Duration.ZERO);
    assertThat(shop.refusal(0)).isEmpty();
    party.clear();
    menus.tick(Duration.ZERO);
    assertThat(keys.number("gold")).isEqualTo(100);
  }

  @Test
  void aLockReadsAMachinesState() {
    var quest = Chart.of(new Quest()).start(Engine.COMPILED, hero);

    menus.bindStates("quest", quest);

    Multichecker giver = open("items: {name: reward, lock_expression: quest.ready}");
    assertThat(giver.choose(0)).isFalse();
    quest.send("find");
    assertThat(giver.choose(0)).isTrue();
    assertThat(keys.isActive("quest.READY") && !keys.isActive("quest.offered")).isTrue();
  }

  @Test
  void statesThatAReloadAddsOrRenamesAreBound() {
    Chart<String, String, Object> first = Chart.define("Quest", chart -> chart.states("offered"));
    Chart<String, String, Object> edited = Chart.define("Quest", chart -> {
      chart.states("OPEN", "done");
      chart.from("OPEN").on("find").to("done");
    });
    var reloadable = ReloadableChart.of(first);
    var quest = reloadable.current().start(Engine.COMPILED, hero);
    var binding = menus.bindStates("quest", quest);
    Multichecker giver = open("items: {name: reward, lock_expression: quest.done}");
    reloadable.reload(edited, Map.of("offered", "OPEN"));
    menus.tick(Duration.ZERO);
    assertThat(keys.isActive("quest.open")).isTrue();
    assertThat(keys.isActive("quest.offered")).isFalse();
    quest.send("find");
    assertThat(giver.choose(0)).isTrue();
    binding.close();
    assertThat(keys.isBound("quest.done")).isFalse();
  }

  /** Rules whose view is the gold, and whose input is the name of what is bought. */
  private static final class Purse implements Simulation<String, Integer, String> {
    private int gold;

    Purse(int gold) {
      this.gold = gold;
    }

    @Override
    public boolean step(String ware) {
      boolean affordable = gold >= 50;
      gold -= affordable ? 50 : 0;
      return affordable;
    }

    @Override
    public Integer view() {
      return gold;
    }

    @Override
    public List<String> takeEvents() {
      return List.of();
    }

    @Override
    public List<MachineView<?, ?>> machines() {
      return List.of();
    }

    @Override
    public boolean isOver() {
      return false;
    }

    @Override
    public SaveData snapshot() {
      return SaveData.builder().put("gold", gold).build();
    }
  }

  private static final class Market implements Game<String, String, Integer, String> {
    private static final Codec<String> TEXT = Codec.of(
        text -> SaveData.builder().put("text", text).build(), data -> data.getString("text"));

    @Override
    public String name() {
      return "market";
    }

    @Override
    public Purse start(long seed, String settings, Engine engine) {
      return new Purse(100);
    }

    @Override
    public Purse restore(Engine engine, SaveData snapshot) {
      return new Purse(snapshot.getInt("gold"));
    }

    @Override
    public Codec<String> settingsCodec() {
      return TEXT;
    }

    @Override
    public Codec<String> inputCodec() {
      return TEXT;
    }
  }

  @Test
  void aPurchaseIsAnInputOfARecordedGame() {
    var recorder = Recorder.start(new Market(), 1, "", Engine.COMPILED);

    menus.keys().bindNumber("gold", () -> recorder.view());
    menus.actions().functionWith("buy", arguments -> recorder.step(arguments.text(0)));

    Multichecker shop =
        open("items: {name: Oil, lock_expression: gold >= 50, callables_on_pressed: buy('oil')}");
    assertThat(List.of(shop.choose(0), shop.choose(0), shop.choose(0)))
        .containsExactly(true, true, false);
    assertThat(recorder.view()).isZero();
    assertThat(recorder.replay().verify(new Market(), Engine.COMPILED)).isEmpty();
  }
}

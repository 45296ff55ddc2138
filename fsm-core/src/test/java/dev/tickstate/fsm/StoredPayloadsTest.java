package dev.tickstate.fsm;

import static dev.tickstate.fsm.TestCharts.built;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The payloads of waiting events in saves. */
class StoredPayloadsTest {
  enum Spell {
    FIRE {},
    ICE
  }

  enum Drink {
    ICE
  }

  record Spot(int x) {}

  private static final Codec<Spot> SPOT = Codec.of(
      spot -> SaveData.builder().put("x", spot.x).build(), data -> new Spot(data.getInt("x")));

  private static final Chart<String, String, List<String>> MAGE = built(c -> {
    c.stores("spot", Spot.class, SPOT);
    c.states("BUSY", "READY").state("BUSY").defer("cast").defer("walk").defer("wait");
    c.from("BUSY").after(2).to("READY");
    c.from("READY")
        .on("cast")
        .run(Spell.class, (log, it) -> log.add("cast " + it))
        .stay();
    c.from("READY")
        .on("sip")
        .run(Drink.class, (log, it) -> log.add("sip " + it))
        .stay();
    c.from("READY")
        .on("walk")
        .run(Spot.class, (log, it) -> log.add("to " + it.x))
        .stay();
    c.from("READY")
        .on("wait")
        .run(Float.class, (log, it) -> log.add("for " + it))
        .stay();
  });

  private final List<String> log = new ArrayList<>();

  @OnBothEngines
  void enumsAndRegisteredTypesAreSavedWithoutTheirClassNames(Engine engine) {
    var machine = MAGE.start(engine, log);
    machine.send("cast", Spell.FIRE);
    machine.send("cast", Spell.ICE);
    machine.send("walk", new Spot(7));
    machine.send("wait", Float.POSITIVE_INFINITY);
    machine.offer("sip", Drink.ICE, 5);
    machine.variables().put("last", Spell.FIRE);
    String text = machine.snapshot().toText();
    assertThat(text).doesNotContain("Spell", "Drink", "Spot");
    var loaded = MAGE.restore(engine, Snapshot.fromText(text), log);
    loaded.tick(2);
    assertThat(log).containsExactly("cast FIRE", "cast ICE", "to 7", "for Infinity", "sip ICE");
    assertThat(loaded.variables()).containsEntry("last", Spell.FIRE);
  }

  @Test
  void aCrowdSavesAndHashesThemInItsPosts() {
    List<Crowd<String, String, List<String>>> crowds = List.of(Crowd.of(MAGE), Crowd.of(MAGE));
    for (var crowd : crowds) {
      long id = crowd.spawn(log);
      crowd.post(id, "cast", Spell.ICE, 2);
      crowd.post(id, "walk", new Spot(crowds.indexOf(crowd)), 2);
    }
    assertThat(crowds.get(0).checksum()).isNotEqualTo(crowds.get(1).checksum());
    var loaded = Crowd.restore(MAGE, crowds.get(1).snapshot(), id -> log);
    loaded.tick();
    loaded.tick();
    assertThat(log).containsExactly("cast ICE", "to 1");
  }

  @Test
  void aConstantThatIsGoneIsRefusedByRestoreAndDroppedByMigrate() {
    var machine = MAGE.start(log);
    machine.send("cast", Spell.FIRE);
    Snapshot saved = Snapshot.fromText(machine.snapshot().toText().replace("FIRE", "ACID"));
    assertThatThrownBy(() -> MAGE.restore(saved, log)).hasMessageContaining("the constant ACID");
    assertThat(MAGE.migrate(saved, log).repairs())
        .containsExactly(
            "Dropped the waiting event cast, as the chart no longer knows the constant ACID");
  }

  @Test
  void anotherTypeIsRefusedWithTheWayToRegisterIt() {
    var machine = built(c -> c.states("A").state("A").defer("walk")).start();
    machine.send("walk", new Spot(1));
    assertThatThrownBy(machine::snapshot).hasMessageContainingAll("walk", "Spot", "stores(");
  }

  @Test
  void twoTypesCannotShareAName() {
    Codec<Drink> drink = Codec.of(it -> SaveData.empty(), data -> Drink.ICE);
    assertThatThrownBy(() -> built(c ->
            c.stores("it", Spot.class, SPOT).stores("it", Drink.class, drink).states("A")))
        .hasMessageContaining("Both Spot and Drink are stored as it");
  }
}

package dev.tickstate.fsm;

import static dev.tickstate.fsm.TestCharts.built;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class CrowdSavesTest {
  private static final Chart<String, String, List<String>> SENTRY = built(c -> {
    c.states("PATROL", "CHASE").state("PATROL").children("WALK", "LOOK", "H");
    c.state("H").as(StateKind.SHALLOW_HISTORY);
    c.state("CHASE").defer("chat");
    c.from("WALK").after(40).to("LOOK");
    c.from("LOOK").after(20).to("WALK");
    c.from("PATROL").on("spot").to("CHASE");
    c.from("CHASE").after(90).to("H");
  });

  private static Crowd<String, String, List<String>> sample() {
    var crowd = Crowd.of(SENTRY);
    long[] ids = LongStream.range(0, 4).map(i -> crowd.spawn(null)).toArray();
    IntStream.range(0, 45).forEach(i -> crowd.tick());
    crowd.remove(ids[1]);
    crowd.send(ids[2], "spot");
    crowd.send(ids[2], "chat", "Zoë");
    crowd.post(ids[3], "spot", 7, 200);
    crowd.tick();
    return crowd;
  }

  private static CrowdSnapshot stored() {
    return CrowdSnapshot.fromText(Fixtures.text("crowd-1.json"));
  }

  @Test
  void theFirstFormatOpensWholeWithItsChecksumAndPlaysOnAlike() {
    var original = sample();
    var loaded = Crowd.restore(SENTRY, stored(), id -> null);
    assertThat(loaded.checksum()).isEqualTo(-4761696217650510168L);
    assertThat(original.snapshot()).isEqualTo(stored());
    assertThat(original.snapshot().toData().checksum())
        .isEqualTo(stored().toData().checksum());
    assertThat(loaded.spawn(null)).isEqualTo(original.spawn(null));
    for (int tick = 0; tick < 300; tick++) {
      original.tick();
      loaded.tick();
      assertThat(loaded.checksum()).isEqualTo(original.checksum());
    }
  }

  @Test
  void aChangedChartIsRefusedByRestoreAndRepairedByMigrate() {
    var changed = built(c -> {
      c.states("PATROL", "HUNT").state("PATROL").children("WALK", "LOOK");
      c.state("LOOK").children("LEFT", "RIGHT");
      c.from("LEFT").after(5).to("RIGHT");
    });
    assertThatThrownBy(() -> Crowd.restore(changed, stored(), id -> null))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("migrate");
    var migration = Crowd.migrate(changed, stored(), id -> null, Map.of("CHASE", "HUNT"));
    assertThat(migration.repairs())
        .contains(
            "Entered LEFT, the default of state LOOK (2 times)",
            "Renamed the state CHASE to HUNT",
            "Dropped the waiting event spot, which the chart no longer uses");
    IntStream.range(0, 5).forEach(i -> migration.crowd().tick());
    assertThat(migration.crowd().count("RIGHT")).isEqualTo(2);
    assertThat(Crowd.migrate(SENTRY, stored(), id -> null, Map.of()).repairs()).isEmpty();
  }

  @Test
  void damageIsRefused() {
    Fixtures.fuzz(
        Fixtures.text("crowd-1.json"),
        text -> assertThat(CrowdSnapshot.fromText(text)).isEqualTo(stored()));
    CrowdSnapshot outlined = sample().snapshot();
    Fixtures.fuzz(
        outlined.toText(),
        text -> assertThat(CrowdSnapshot.fromText(text).toData()).isEqualTo(outlined.toData()));
  }

  @Test
  void packedNumbersAreCheckedEvenUnderAMatchingHash() {
    for (String members : List.of("not base64", "AQ==", "AX8=", "Af//////////////")) {
      SaveData data =
          stored().toData().toBuilder().put("members", members).remove("check").build();
      CrowdSnapshot forged = CrowdSnapshot.fromData(
          data.toBuilder().put("check", Long.toHexString(data.checksum())).build());
      assertThatThrownBy(() -> Crowd.restore(SENTRY, forged, id -> null))
          .isInstanceOf(SaveException.class)
          .hasMessageStartingWith("at members");
    }
  }

  @Test
  void aPostedPayloadThatCannotBeStoredIsRefusedByName() {
    var crowd = Crowd.of(SENTRY);
    crowd.post(crowd.spawn(null), "spot", List.of(), 3);
    assertThatThrownBy(crowd::snapshot).hasMessageContaining("payload of the posted event spot");
  }

  @Test
  void aHundredThousandMembersTakeUnderTwoMegabytes() {
    var crowd = Crowd.of(SENTRY);
    for (int i = 0; i < 100_000; i++) {
      crowd.spawn(null);
      if (i % 500 == 0) {
        crowd.tick();
      }
    }
    String text = crowd.snapshot().toText();
    assertThat(text.length()).isLessThan(2_000_000);
    assertThat(Crowd.restore(SENTRY, CrowdSnapshot.fromText(text), id -> null).checksum())
        .isEqualTo(crowd.checksum());
  }
}

package dev.tickstate.debugger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.SaveData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordedGameTest {
  @ParameterizedTest
  @EnumSource
  void anyStepCanBeReachedInAnyOrder(Engine engine) {
    try (Debugger debugger = Debugger.open(Shifts.recording(1_000), Shifts.SOUND, engine)) {
      Page page = new Page(debugger);
      for (int step : new int[] {1_000, 0, 785, 784, 35, 999, 128}) {
        SaveData view = page.json("view?at=" + step);
        int phase = step % 50;
        SaveData clock = view.getData("machine").getDataList("clocks").get(1);

        assertThat(page.statesAt(step)).isEqualTo(phase < 30 ? "patrol" : "rest");
        assertThat(clock.getInt("ticks")).isEqualTo(phase % 30);
        assertThat(view.getDataList("values").get(0).getString("text")).isEqualTo("" + step);
        assertThat(view.getDataList("warnings")).isEmpty();
      }
    }
  }

  @Test
  void anEventCanBeExplainedButNotSent() {
    try (Debugger debugger = Debugger.open(Shifts.recording(100), Shifts.SOUND, Engine.COMPILED)) {
      Page page = new Page(debugger);
      String leave = page.machine(0) + "&event=leave";

      assertThat(page.json("explain?at=40&" + leave).getString("text")).contains("has key");
      assertThat(page.post("send?" + leave).status()).isEqualTo(409);
      assertThatIllegalStateException().isThrownBy(debugger::beginTick);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aDifferenceAndALaterCrashAreBothNamed(boolean asserts) {
    Shifts faulty = new Shifts(12, 70, asserts, false);
    try (Debugger debugger = Debugger.open(Shifts.recording(100), faulty, Engine.COMPILED)) {
      Page page = new Page(debugger);
      var warnings = page.json("view").getDataList("warnings");

      assertThat(warnings).map(warning -> warning.getInt("step")).containsExactly(12, 70);
      assertThat(warnings.get(1).getString("text")).contains("dropped the spear");
      assertThat(page.json("view").getInt("last")).isEqualTo(70);
      assertThat(page.json("view?at=69").getDataList("values").get(0).getString("text"))
          .isEqualTo("69");
    }
  }

  @Test
  void aSnapshotThatForgetsAFieldIsNamedAndTheTrueValueShown() {
    Shifts forgetful = new Shifts(0, 0, false, true);
    try (Debugger debugger = Debugger.open(Shifts.recording(300), forgetful, Engine.COMPILED)) {
      Page page = new Page(debugger);
      for (int step : new int[] {130, 131, 130, 250, 3}) {
        SaveData view = page.json("view?at=" + step);

        assertThat(view.getDataList("values").get(1).getString("text")).isEqualTo("" + step);
        assertThat(view.getDataList("warnings")).singleElement().satisfies(warning -> {
          assertThat(warning.getInt("step")).isEqualTo(130);
          assertThat(warning.getString("text")).contains("paces is 2 rather than 130");
        });
      }
    }
  }

  @Test
  void aFollowedMemberHasItsWholePastAndAnyMemberHitsABreakpoint() {
    try (Debugger debugger = Debugger.open(Shifts.recording(200), Shifts.SOUND, Engine.COMPILED)) {
      Page page = new Page(debugger);
      page.post("breakpoint?on=true&machine=Garrison&state=rest");
      SaveData found = page.json("search?for=breakpoint&forwards=true&at=31");
      String member = found.getData("hit").getString("member");

      page.post("follow?on=true&machine=Garrison&member=" + member);

      assertThat(found.getInt("tick")).isEqualTo(80);
      assertThat(page.log("at=85" + Page.parameter("machine", "Garrison #" + member)))
          .map(line -> line.getInt("tick"))
          .containsExactly(80, 50, 30);
    }
  }
}

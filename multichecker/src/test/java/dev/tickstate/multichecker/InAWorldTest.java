package dev.tickstate.multichecker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tickstate.fsm.world.Fields;
import dev.tickstate.fsm.world.GameWorld;
import dev.tickstate.fsm.world.Saved;
import dev.tickstate.fsm.world.Timed;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Menus over the fields of another part of a world, which is added after them. */
class InAWorldTest extends MenuFixture {
  private static final class Sky implements Saved, Timed {
    boolean night;
    int dusks;

    @Override
    public void fields(Fields f) {
      night = f.of("night", night);
      dusks = f.of("dusks", dusks);
    }

    @Override
    public void tick(Duration step) {
      night = !night;
    }
  }

  private final GameWorld world = GameWorld.create(1);
  private final Sky sky = new Sky();
  private final Multichecker menu;

  InAWorldTest() {
    keys.bindKey("night", () -> sky.night, on -> sky.night = on);
    keys.bindNumber("dusks", () -> sky.dusks, count -> sky.dusks = (int) count);
    menu = open("""
        lines: {one_of: [a, b, c, d]}
        items:
          - name: Night
            uid: night
            toggled: true
            callables_on_pressed: dusks = dusks + 1
            callables_on_released: dusks = dusks + 100
        """);
    world.add("menus", menus);
    world.add("sky", sky);
  }

  private List<Long> play() {
    List<Long> checksums = new ArrayList<>();
    for (int i = 0; i < 9; i++) {
      world.tick();
      menu.close();
      menu.open();
      checksums.add(world.checksum());
    }
    return checksums;
  }

  @Test
  void aRewindOfABoundValueRunsNoActionAndLosesNone() {
    world.tick();
    var mark = world.checkpoint();
    world.tick();
    world.rewind(mark);
    menus.tick(Duration.ZERO);
    assertThat(sky.dusks).isOne();
  }

  @Test
  void aChangeBetweenTicksIsAnsweredInACheckpoint() {
    world.tick();
    sky.night = false;
    var mark = world.checkpoint();
    world.tick();
    assertThat(sky.dusks).isEqualTo(102);
    world.rewind(mark);
    world.tick();
    assertThat(sky.dusks).isEqualTo(102);
  }

  @Test
  void aChangeBetweenTicksIsAnsweredInASaveAndInTheGameThatSaves() {
    world.tick();
    sky.night = false;
    var later = new InAWorldTest();
    later.world.load(world.toText());
    for (InAWorldTest game : List.of(this, later)) {
      game.world.tick();
      assertThat(game.sky.dusks).isEqualTo(102);
    }
  }

  @Test
  void aRewindOfAValueBoundToTheClockRunsNoAction() {
    keys.bindKey("night", () -> world.ticks() >= 2);
    world.tick();
    var mark = world.checkpoint();
    world.tick();
    world.rewind(mark);
    menus.tick(Duration.ZERO);
    assertThat(sky.dusks).isZero();
  }

  private Multichecker inn(String actions) {
    menu.dispose();
    Multichecker inn =
        open("items: {name: Rest, uid: rest, callables_on_pressed: " + actions + "}");
    world.checksum();
    return inn;
  }

  @Test
  void aSaveOrCheckpointOfHalfAChoiceIsRefusedAndTheChoiceGoesOn() {
    List<Throwable> refusals = new ArrayList<>();
    List<String> saves = new ArrayList<>();
    menus.actions().functionWith("save", arguments -> {
      refusals.add(catchThrowable(world::toText));
      refusals.add(catchThrowable(world::checkpoint));
      menus.afterChoice(() -> saves.add(world.toText()));
    });
    inn("['dusks = dusks + 5', 'save()', 'dusks = dusks + 1']").choose(0);
    assertThat(refusals)
        .hasSize(2)
        .allSatisfy(refusal -> assertThat(refusal).hasMessageContaining("afterChoice"));
    assertThat(sky.dusks).isEqualTo(6);
    assertThat(saves).containsExactly(world.toText());
  }

  @Test
  void aLastActionSavesTheWholeChoiceAndDoesNotUndoIt() {
    List<String> saves = new ArrayList<>();
    menus.actions().functionWith("save", arguments -> saves.add(world.toText()));
    inn("['dusks = dusks + 5', 'save()']").choose(0);
    assertThat(sky.dusks).isEqualTo(5);
    var later = new InAWorldTest();
    later.world.load(saves.get(0));
    assertThat(later.sky.dusks).isEqualTo(5);
    assertThat(later.keys.isActivated("rest")).isTrue();
  }

  @Test
  void aListenerMayStillLoadDuringAChoice() {
    Multichecker inn = inn("dusks = dusks + 5");
    String save = world.toText();
    inn.onCurrentIdChanged((result, id) -> world.load(save));
    inn.choose(0);
    assertThat(sky.dusks).isZero();
  }

  @Test
  void playRepeatsAfterARewindAndAfterALoad() {
    play();
    var mark = world.checkpoint();
    String save = world.toText();
    List<Long> first = play();
    world.rewind(mark);
    assertThat(play()).isEqualTo(first);
    var later = new InAWorldTest();
    later.world.load(save);
    assertThat(later.play()).isEqualTo(first);
  }

  @Test
  void aLineGoesOnAppearingThroughARewind() {
    var mark = world.checkpoint();
    menus.tick(Duration.ofSeconds(1));
    world.rewind(mark);
    assertThat(menu.timeShown()).hasSeconds(1);
  }
}

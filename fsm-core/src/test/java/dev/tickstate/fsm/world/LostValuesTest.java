package dev.tickstate.fsm.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.sim.SeededRandom;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Values that a load cannot bring back are refused or dropped by name, never changed unseen. */
class LostValuesTest {
  private enum Shelf {
    TOOLS,
    GEMS
  }

  private static final class Store implements Saved {
    static final Adapter<List<String>> NAMES =
        Adapter.ofField((f, name, names) -> f.list(name, names, Adapter.STRING));

    final Map<Shelf, List<String>> shelves = new EnumMap<>(Shelf.class);

    @Override
    public void fields(Fields f) {
      f.map("shelves", shelves, Adapter.ofEnum(Shelf.class), NAMES);
    }
  }

  private static final class Bat implements Saved {
    final double speed;

    Bat(SeededRandom random) {
      speed = random.nextDouble();
    }

    @Override
    public void fields(Fields f) {}
  }

  private static final class Chase implements Saved {
    int[] target = {1, 1};
    List<String> sought = new ArrayList<>(List.of("key"));
    final int[] position = {7, 7};
    final List<String> bag = new ArrayList<>(List.of("lamp"));

    @Override
    public void fields(Fields f) {
      target = f.of("target", target);
      sought = f.list("sought", sought, Adapter.STRING);
      f.of("position", position);
      f.list("bag", bag, Adapter.STRING);
    }
  }

  private final GameWorld world = GameWorld.create(0);

  @Test
  void aSharedArrayStaysSharedInARewindAndIsCopiedByALoad() {
    Chase chase = world.add("chase", new Chase());
    chase.target = chase.position;
    world.rewind(world.checkpoint());
    assertThat(chase.target).isSameAs(chase.position);
    world.load(world.toText());
    assertThat(chase.target).isNotSameAs(chase.position).containsExactly(7, 7);
  }

  @Test
  void aFinalFieldIsLoadedThoughAnotherNowRefersToItsObject() {
    Chase chase = world.add("chase", new Chase());
    String save = world.toText();
    chase.target = chase.position;
    chase.sought = chase.bag;
    world.load(save);
    assertThat(chase.position).containsExactly(7, 7);
    assertThat(chase.bag).containsExactly("lamp");
    assertThat(world.toText()).isEqualTo(save);
  }

  @Test
  void aKeyThatIsGoneTakesItsWholeEntryAlong() {
    Store store = world.add("store", new Store());
    store.shelves.put(Shelf.TOOLS, new ArrayList<>(List.of("saw")));
    store.shelves.put(Shelf.GEMS, new ArrayList<>(List.of("opal", "jade")));
    assertThat(world.load(world.toText().replace("GEMS", "FURS")))
        .singleElement()
        .asString()
        .contains("Dropped FURS");
    assertThat(store.shelves).isEqualTo(Map.of(Shelf.TOOLS, List.of("saw")));
  }

  @Test
  void aFinalValueThatTheMakerDrawsIsRefusedAtOnce() {
    Chart<String, String, Bat> chart = Chart.define("Bat", bat -> bat.states("fly"));
    world.crowd("bats", chart, () -> new Bat(world.random()));
    assertThatIllegalStateException()
        .isThrownBy(world::tick)
        .withMessageContaining("Bat.speed is final");
  }
}

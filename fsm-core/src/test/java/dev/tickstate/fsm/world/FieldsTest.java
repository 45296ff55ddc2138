package dev.tickstate.fsm.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.sim.SeededRandom;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FieldsTest {
  record Cell(int x, int y) {}

  /** Stands for another library's type. */
  static final class Vector {
    float x;

    Vector set(float newX) {
      x = newX;
      return this;
    }
  }

  static final class Coin implements Saved {
    int worth = 1;

    @Override
    public void fields(Fields f) {
      worth = f.of("worth", worth);
    }
  }

  static final Adapter<Cell> CELL =
      Adapter.ofImmutable(new Cell(0, 0), (f, c) -> new Cell(f.of("x", c.x()), f.of("y", c.y())));
  static final Adapter<Vector> VECTOR = Adapter.of(Vector::new, (f, v) -> v.set(f.of("x", v.x)));
  static final Adapter<Saved> LOOT = Adapter.ofKinds(Map.of("coin", Coin::new, "wolf", Wolf::new));

  static final class Everything implements Saved {
    static final Adapter<int[]> ROW = Adapter.ofField((f, name, row) -> f.of(name, row));
    static final Adapter<Mood> MOOD = Adapter.ofEnum(Mood.class);

    boolean flag;
    byte tiny;
    char letter;
    short small;
    long big;
    float single;
    double wide;
    String name = "Ada";
    Integer best;
    Mood lastMood;
    Wolf pet;
    Saved held = new Coin();
    Cell cell;
    float[] path;
    List<String> words = List.of("a");
    Map<String, Integer> debts = Collections.emptyMap();
    final Wolf own = new Wolf();
    final SeededRandom luck = new SeededRandom(1);
    final Vector position = new Vector();
    final int[][] grid = new int[2][2];
    final boolean[] seen = new boolean[3];
    final List<Saved> bag = new ArrayList<>(List.of(new Coin()));
    final List<Mood> fixed = Arrays.asList(Mood.CALM, Mood.CALM);
    final Deque<Cell> route = new ArrayDeque<>();
    final Set<String> keys = new LinkedHashSet<>(List.of("brass"));
    final Map<Mood, Vector> spots = new EnumMap<>(Mood.class);
    final Map<String, Integer> stock = new LinkedHashMap<>(Map.of("rope", 1));

    @Override
    public void fields(Fields f) {
      flag = f.of("flag", flag);
      tiny = f.of("tiny", tiny);
      letter = f.of("letter", letter);
      small = f.of("small", small);
      big = f.of("big", big);
      single = f.of("single", single);
      wide = f.of("wide", wide);
      name = f.of("name", name);
      best = f.of("best", best);
      lastMood = f.of("last", lastMood);
      pet = f.of("pet", pet, Wolf::new);
      held = f.of("held", held, LOOT);
      cell = f.of("cell", cell, CELL);
      path = f.of("path", path);
      words = f.list("words", words, Adapter.STRING);
      debts = f.map("debts", debts, Adapter.STRING, Adapter.INT);
      f.of("own", own);
      f.of("luck", luck);
      f.of("position", position, VECTOR);
      f.array("grid", grid, ROW);
      f.of("seen", seen);
      f.list("bag", bag, LOOT);
      f.list("fixed", fixed, MOOD);
      f.queue("route", route, CELL);
      f.set("keys", keys, Adapter.STRING);
      f.map("spots", spots, MOOD, VECTOR);
      f.map("stock", stock, Adapter.STRING, Adapter.INT);
    }
  }

  record Change(String path, Consumer<Everything> make) {
    @Override
    public String toString() {
      return path;
    }
  }

  static Stream<Change> changes() {
    return Stream.of(
        new Change("flag", all -> all.flag = true),
        new Change("tiny", all -> all.tiny = -128),
        new Change("letter", all -> all.letter = '\uD800'),
        new Change("small", all -> all.small = -300),
        new Change("big", all -> all.big = Long.MIN_VALUE),
        new Change("single", all -> all.single = -0f),
        new Change("wide", all -> all.wide = Double.NEGATIVE_INFINITY),
        new Change("name", all -> all.name = null),
        new Change("name", all -> all.name = "BEa"),
        new Change("best", all -> all.best = 0),
        new Change("last", all -> all.lastMood = Mood.ANGRY),
        new Change("pet", all -> all.pet = new Wolf()),
        new Change("held", all -> all.held = new Wolf()),
        new Change("held", all -> all.held = null),
        new Change("cell", all -> all.cell = new Cell(1, 2)),
        new Change("path", all -> all.path = new float[] {1, 0.25f}),
        new Change("words[1]", all -> all.words = Arrays.asList("a", null)),
        new Change("debts[Ada]", all -> all.debts = Map.of("Ada", 3)),
        new Change("own.mood", all -> all.own.mood = null),
        new Change("luck.state", all -> all.luck.nextLong()),
        new Change("position.x", all -> all.position.x = 0.1f),
        new Change("grid[1][0]", all -> all.grid[1][0] = 7),
        new Change("seen[2]", all -> all.seen[2] = true),
        new Change("bag[0].worth", all -> ((Coin) all.bag.get(0)).worth = 5),
        new Change("bag[1]", all -> all.bag.add(new Wolf())),
        new Change("fixed[1]", all -> all.fixed.set(1, Mood.ANGRY)),
        new Change("route[0]", all -> all.route.push(new Cell(3, 4))),
        new Change("keys[brass]", all -> all.keys.clear()),
        new Change("spots[ANGRY]", all -> all.spots.put(Mood.ANGRY, new Vector().set(2))),
        new Change("stock[rope]", all -> all.stock.put("rope", 1000)));
  }

  private static Everything addTo(GameWorld world) {
    return world.add("all", new Everything());
  }

  @ParameterizedTest
  @MethodSource("changes")
  void eachChangeIsSeenSavedAndUndone(Change change) {
    GameWorld world = GameWorld.create(0);
    GameWorld fresh = GameWorld.create(0);
    Everything all = addTo(world);
    Everything loaded = addTo(fresh);
    var before = world.checkpoint();
    String textBefore = world.toText();

    change.make.accept(all);
    assertThat(world.checksum()).isNotEqualTo(fresh.checksum());
    assertThat(world.differences(fresh))
        .isNotEmpty()
        .allMatch(line -> line.startsWith("all." + change.path));

    assertThat(fresh.load(world.toText())).isEmpty();
    assertThat(loaded).usingRecursiveComparison().isEqualTo(all);
    assertThat(fresh.checksum()).isEqualTo(world.checksum());

    var after = world.checkpoint();
    world.rewind(before);
    assertThat(all).usingRecursiveComparison().isEqualTo(new Everything());
    world.rewind(after);
    assertThat(all).usingRecursiveComparison().isEqualTo(loaded);
    assertThat(world.load(textBefore)).isEmpty();
    assertThat(all).usingRecursiveComparison().isEqualTo(new Everything());
  }

  @Test
  void floatsComeBackBitForBit() {
    SeededRandom random = new SeededRandom(5);
    float[] floats = new float[20_000];
    double[] doubles = new double[floats.length];
    for (int i = 0; i < floats.length; i++) {
      floats[i] = Float.intBitsToFloat((int) random.nextLong());
      doubles[i] = Double.longBitsToDouble(random.nextLong());
    }
    float[] loadedFloats = new float[floats.length];
    double[] loadedDoubles = new double[floats.length];
    GameWorld world = GameWorld.create(0);
    world.add("numbers", f -> {
      f.of("floats", floats);
      f.of("doubles", doubles);
    });
    GameWorld fresh = GameWorld.create(0);
    fresh.add("numbers", f -> {
      f.of("doubles", loadedDoubles);
      f.of("floats", loadedFloats);
    });
    fresh.load(world.toText());

    for (int i = 0; i < floats.length; i++) {
      assertThat(Float.floatToRawIntBits(loadedFloats[i]))
          .isEqualTo(Float.floatToRawIntBits(floats[i]));
      assertThat(Double.doubleToRawLongBits(loadedDoubles[i]))
          .isEqualTo(Double.doubleToRawLongBits(doubles[i]));
    }
    assertThat(fresh.checksum()).isEqualTo(world.checksum());
  }

  @Test
  void aRewindKeepsTheBitsOfANaN() {
    GameWorld world = GameWorld.create(0);
    Everything all = addTo(world);
    all.single = Float.intBitsToFloat(0xFFC01234);
    var mark = world.checkpoint();
    all.single = 1;
    world.rewind(mark);
    assertThat(Float.floatToRawIntBits(all.single)).isEqualTo(0xFFC01234);
  }

  @Test
  void theOrderOfASetIsRestoredButNotCounted() {
    GameWorld world = GameWorld.create(0);
    Everything all = addTo(world);
    all.keys.add("iron");
    var mark = world.checkpoint();
    long checksum = world.checksum();
    all.keys.remove("brass");
    all.keys.add("brass");
    assertThat(world.checksum()).isEqualTo(checksum);
    world.rewind(mark);
    assertThat(all.keys).containsExactly("brass", "iron");
  }

  @Test
  void aMapsChecksumTiesEachValueToItsKey() {
    GameWorld world = GameWorld.create(0);
    Everything all = addTo(world);
    all.stock.put("torch", 2);
    long checksum = world.checksum();
    all.stock.putAll(Map.of("rope", 2, "torch", 1));
    assertThat(world.checksum()).isNotEqualTo(checksum);
  }

  static final class Ledger implements Saved {
    TreeMap<String, Integer> debts = new TreeMap<>();

    @Override
    public void fields(Fields f) {
      debts = f.map("debts", debts, Adapter.STRING, Adapter.INT);
    }
  }

  @Test
  void anObjectThatIsTwoPartsKeepsItsOwnCollections() {
    GameWorld world = GameWorld.create(0);
    Ledger ledger = world.add("one", world.add("other", new Ledger()));
    var debts = ledger.debts;
    debts.put("Ada", 3);
    String text = world.toText();
    debts.clear();
    world.load(text);
    assertThat(ledger.debts).isSameAs(debts).containsEntry("Ada", 3);
  }

  @Test
  void membersMayBeRecordsOrOfSeveralKinds() {
    Chart<String, String, Cell> still = Chart.define("Still", chart -> chart.states("here"));
    Chart<String, String, Saved> lying = Chart.define("Lying", chart -> chart.states("here"));
    GameWorld world = GameWorld.create(0);
    long cell = world.crowd("cells", still, CELL).spawn(new Cell(4, 5));
    var loot = world.crowd("loot", lying, LOOT);
    loot.spawn(new Coin());
    loot.spawn(new Wolf());
    loot.spawn(null);

    GameWorld fresh = GameWorld.create(0);
    var cells = fresh.crowd("cells", still, CELL);
    Set<Class<?>> classes = new HashSet<>();
    var loadedLoot = fresh.crowd("loot", lying, LOOT);
    fresh.load(world.toText());
    loadedLoot.forEach((item, id) -> classes.add(item == null ? Void.class : item.getClass()));
    assertThat(cells.context(cell)).isEqualTo(new Cell(4, 5));
    assertThat(classes).containsExactlyInAnyOrder(Coin.class, Wolf.class, Void.class);
  }
}

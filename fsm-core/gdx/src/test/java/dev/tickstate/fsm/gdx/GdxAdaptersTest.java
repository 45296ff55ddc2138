package dev.tickstate.fsm.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Circle;
import com.badlogic.gdx.math.GridPoint2;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.RandomXS128;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.FloatArray;
import com.badlogic.gdx.utils.IntArray;
import dev.tickstate.fsm.world.Adapter;
import dev.tickstate.fsm.world.Fields;
import dev.tickstate.fsm.world.GameWorld;
import dev.tickstate.fsm.world.Saved;
import java.util.List;
import org.junit.jupiter.api.Test;

class GdxAdaptersTest {
  private static final class Ship implements Saved {
    static final Adapter<Array<Vector2>> TRAIL = GdxAdapters.arrayOf(GdxAdapters.VECTOR2);

    final Vector2 position = new Vector2();
    final Vector3 spin = new Vector3();
    final GridPoint2 tile = new GridPoint2();
    final Rectangle hull = new Rectangle();
    final Circle shield = new Circle();
    final Quaternion heading = new Quaternion();
    final RandomXS128 luck = new RandomXS128(3);
    final IntArray cargo = IntArray.with(1);
    final FloatArray heat = new FloatArray();
    final Array<Vector2> trail = new Array<>();
    Color tint = Color.RED;

    void fly() {
      position.add(0.1f, 2);
      spin.add(1, 2, 3);
      tile.add(4, 5);
      hull.set(1, 2, 3, 4);
      shield.set(5, 6, 7);
      heading.set(1, 2, 3, 4);
      cargo.add(luck.nextInt());
      heat.add(0.3f);
      trail.add(position.cpy());
      tint = Color.BLUE;
    }

    String describe() {
      return List.of(position, spin, tile, hull, shield, heading, cargo, heat, trail, tint) + " "
          + luck.getState(0) + " " + luck.getState(1);
    }

    @Override
    public void fields(Fields f) {
      f.of("position", position, GdxAdapters.VECTOR2);
      f.of("spin", spin, GdxAdapters.VECTOR3);
      f.of("tile", tile, GdxAdapters.GRID_POINT2);
      f.of("hull", hull, GdxAdapters.RECTANGLE);
      f.of("shield", shield, GdxAdapters.CIRCLE);
      f.of("heading", heading, GdxAdapters.QUATERNION);
      f.of("luck", luck, GdxAdapters.RANDOM);
      f.of("cargo", cargo, GdxAdapters.INT_ARRAY);
      f.of("heat", heat, GdxAdapters.FLOAT_ARRAY);
      f.of("trail", trail, TRAIL);
      tint = f.of("tint", tint, GdxAdapters.COLOR);
    }
  }

  @Test
  void eachTypeIsLoadedAndRewoundAndNoConstantIsAltered() {
    GameWorld world = GameWorld.create(0);
    Ship ship = world.add("ship", new Ship());
    var mark = world.checkpoint();
    ship.fly();
    GameWorld fresh = GameWorld.create(0);
    Ship loaded = fresh.add("ship", new Ship());

    assertThat(fresh.load(world.toText())).isEmpty();
    assertThat(loaded.describe()).isEqualTo(ship.describe());
    assertThat(fresh.checksum()).isEqualTo(world.checksum());
    assertThat(Color.RED).hasToString("ff0000ff");
    world.rewind(mark);
    assertThat(ship.describe()).isEqualTo(new Ship().describe());
  }
}

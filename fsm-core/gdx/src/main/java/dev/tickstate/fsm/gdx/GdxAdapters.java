package dev.tickstate.fsm.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Colors;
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
import java.util.AbstractList;

/**
 * Adapters for libGDX's own types, as in {@code f.of("position", position, GdxAdapters.VECTOR2)}.
 * Each restores its value in place.
 *
 * @since 0.3.0
 */
public final class GdxAdapters {
  /** Lists {@code x} and {@code y}. */
  public static final Adapter<Vector2> VECTOR2 =
      Adapter.of(Vector2::new, (f, v) -> v.set(f.of("x", v.x), f.of("y", v.y)));

  /** Lists {@code x}, {@code y} and {@code z}. */
  public static final Adapter<Vector3> VECTOR3 =
      Adapter.of(Vector3::new, (f, v) -> v.set(f.of("x", v.x), f.of("y", v.y), f.of("z", v.z)));

  /** Lists {@code x} and {@code y}. */
  public static final Adapter<GridPoint2> GRID_POINT2 =
      Adapter.of(GridPoint2::new, (f, p) -> p.set(f.of("x", p.x), f.of("y", p.y)));

  /** Lists {@code x}, {@code y}, {@code width} and {@code height}. */
  public static final Adapter<Rectangle> RECTANGLE = Adapter.of(
      Rectangle::new,
      (f, r) ->
          r.set(f.of("x", r.x), f.of("y", r.y), f.of("width", r.width), f.of("height", r.height)));

  /** Lists {@code x}, {@code y} and {@code radius}. */
  public static final Adapter<Circle> CIRCLE = Adapter.of(Circle::new, (f, c) -> {
    c.set(f.of("x", c.x), f.of("y", c.y), f.of("radius", c.radius));
    return c;
  });

  /** Lists {@code x}, {@code y}, {@code z} and {@code w}. */
  public static final Adapter<Quaternion> QUATERNION = Adapter.of(
      Quaternion::new,
      (f, q) -> q.set(f.of("x", q.x), f.of("y", q.y), f.of("z", q.z), f.of("w", q.w)));

  /** Lists the four channels. A load never alters a constant such as {@link Color#RED}. */
  public static final Adapter<Color> COLOR = Adapter.of(Color::new, GdxAdapters::color);

  /** Lists the generator's state. */
  public static final Adapter<RandomXS128> RANDOM = Adapter.of(() -> new RandomXS128(1), (f, r) -> {
    r.setState(f.of("first", r.getState(0)), f.of("second", r.getState(1)));
    return r;
  });

  /** Lists the items. */
  public static final Adapter<IntArray> INT_ARRAY = Adapter.of(IntArray::new, (f, array) -> {
    int[] items = f.of("items", array.toArray());
    array.clear();
    array.addAll(items);
    return array;
  });

  /** Lists the items. */
  public static final Adapter<FloatArray> FLOAT_ARRAY = Adapter.of(FloatArray::new, (f, array) -> {
    float[] items = f.of("items", array.toArray());
    array.clear();
    array.addAll(items);
    return array;
  });

  private GdxAdapters() {}

  /** Returns an adapter for an {@link Array} of such items. Make it once and keep it. */
  public static <T> Adapter<Array<T>> arrayOf(Adapter<T> items) {
    return Adapter.of(Array::new, (f, array) -> {
      f.list("items", new ArrayView<>(array), items);
      return array;
    });
  }

  private static Color color(Fields f, Color color) {
    float r = f.of("r", color.r);
    float g = f.of("g", color.g);
    float b = f.of("b", color.b);
    float a = f.of("a", color.a);
    if (r == color.r && g == color.g && b == color.b && a == color.a) {
      return color;
    }
    Color target = Colors.getColors().containsValue(color, true) ? new Color() : color;
    // Color.set would clamp them.
    target.r = r;
    target.g = g;
    target.b = b;
    target.a = a;
    return target;
  }

  private static final class ArrayView<T> extends AbstractList<T> {
    private final Array<T> array;

    ArrayView(Array<T> array) {
      this.array = array;
    }

    @Override
    public int size() {
      return array.size;
    }

    @Override
    public T get(int index) {
      return array.get(index);
    }

    @Override
    public T set(int index, T item) {
      T before = array.get(index);
      array.set(index, item);
      return before;
    }

    @Override
    public boolean add(T item) {
      array.add(item);
      return true;
    }

    @Override
    public void clear() {
      array.clear();
    }
  }
}

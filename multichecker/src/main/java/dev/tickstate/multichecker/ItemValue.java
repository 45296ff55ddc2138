package dev.tickstate.multichecker;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Doubles;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The range of a left/right item. The value is a number in the key registry, so locks read it,
 * actions set it and saves hold it. It is immutable.
 */
public final class ItemValue {
  private final String number;
  private final double min;
  private final double max;
  private final double step;
  private final double initial;
  private final boolean wraps;
  private final List<String> options;

  private ItemValue(
      String number,
      double min,
      double max,
      double step,
      double initial,
      boolean wraps,
      List<String> options) {
    checkArgument(!number.isEmpty(), "a value needs the name of its number");
    checkArgument(
        min <= max && Double.isFinite(max - min),
        "'%s' needs a finite min <= max, but has %s and %s",
        number,
        min,
        max);
    checkArgument(
        step > 0 && Double.isFinite(step), "'%s' needs a step above 0, but has %s", number, step);
    checkArgument(
        initial >= min && initial <= max,
        "'%s' must start from %s to %s, but starts at %s",
        number,
        min,
        max,
        initial);
    this.number = number;
    this.min = min;
    this.max = max;
    this.step = step;
    this.initial = initial;
    this.wraps = wraps;
    this.options = options;
  }

  /**
   * Returns a range that starts at {@code min} and stops at its ends.
   *
   * @throws IllegalArgumentException unless {@code min <= max} and the step is above 0
   */
  public static ItemValue range(String number, double min, double max, double step) {
    return new ItemValue(number, min, max, step, min, false, List.of());
  }

  /**
   * Returns a wrapping choice among translation keys. The number holds the index.
   *
   * @throws IllegalArgumentException if there is none
   */
  public static ItemValue options(String number, List<String> labels) {
    checkArgument(!labels.isEmpty(), "'%s' needs at least one option", number);
    return new ItemValue(number, 0, labels.size() - 1, 1, 0, true, List.copyOf(labels));
  }

  /**
   * Returns this range with the value that an unset number gets.
   *
   * @throws IllegalArgumentException if it lies outside
   */
  public ItemValue withInitial(double value) {
    return new ItemValue(number, min, max, step, value, wraps, options);
  }

  /** Returns this range, going round from one end to the other or stopping there. */
  public ItemValue withWrap(boolean wrap) {
    return new ItemValue(number, min, max, step, initial, wrap, options);
  }

  /** Returns the name of the number. */
  public String number() {
    return number;
  }

  /** Returns the lowest value. */
  public double min() {
    return min;
  }

  /** Returns the highest value. */
  public double max() {
    return max;
  }

  /** Returns the size of one move. */
  public double step() {
    return step;
  }

  /** Returns the value that an unset number gets. */
  public double initial() {
    return initial;
  }

  /** Returns whether moving past one end leads to the other. */
  public boolean wraps() {
    return wraps;
  }

  /** Returns the translation key of each value; empty for a plain range. */
  public List<String> options() {
    return options;
  }

  /** Returns the ranges that those menus give to each number. */
  static Map<String, List<ItemValue>> byNumber(List<MenuDefinition> menus) {
    return menus.stream()
        .flatMap(menu -> menu.items().stream())
        .flatMap(item -> item.value().stream())
        .collect(Collectors.groupingBy(ItemValue::number, TreeMap::new, Collectors.toList()));
  }

  /** Returns the closest value that one of the ranges allows. */
  static double nearest(List<ItemValue> ranges, double value) {
    return ranges.stream()
        .map(range -> Doubles.constrainToRange(
            range.options.isEmpty() ? value : Math.rint(value), range.min, range.max))
        .min(Comparator.comparingDouble(allowed -> Math.abs(allowed - value)))
        .orElse(value);
  }

  /** Steps in decimal, so that three steps of 0.1 make 0.3. */
  double moved(double from, int steps, boolean wrap) {
    if (wrap && ((steps > 0 && from >= max) || (steps < 0 && from <= min))) {
      return steps > 0 ? min : max;
    }
    BigDecimal lowest = BigDecimal.valueOf(min);
    BigDecimal size = BigDecimal.valueOf(step);
    BigDecimal notch = BigDecimal.valueOf(Doubles.constrainToRange(from, min, max))
        .subtract(lowest)
        .divide(size, 0, steps > 0 ? RoundingMode.FLOOR : RoundingMode.CEILING);
    double to = notch.add(BigDecimal.valueOf(steps)).multiply(size).add(lowest).doubleValue();
    return steps == 0 ? from : Doubles.constrainToRange(to, min, max);
  }
}

package dev.tickstate.pagesets;

import dev.tickstate.fsm.menu.MenuRow;
import dev.tickstate.fsm.menu.Viewport;
import java.math.BigDecimal;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** A value of the game's that a row shows and changes. Nothing is kept here. */
sealed interface Setting {
  MenuRow.Kind kind();

  /** Does what accept does: moves on by one, going round at the end. */
  void next();

  /** Moves by that many steps, and returns whether that changed the value. */
  boolean step(int steps);

  record Toggle(BooleanSupplier getter, Consumer<Boolean> setter) implements Setting {
    @Override
    public MenuRow.Kind kind() {
      return MenuRow.Kind.TOGGLE;
    }

    @Override
    public void next() {
      setter.accept(!getter.getAsBoolean());
    }

    @Override
    public boolean step(int steps) {
      return false;
    }
  }

  record Slider(double min, double max, double step, DoubleSupplier getter, DoubleConsumer setter)
      implements Setting {
    /** How far from a notch, in steps, a value counts as on it: a game may keep it in a float. */
    private static final double SLACK = 1e-3;

    @Override
    public MenuRow.Kind kind() {
      return MenuRow.Kind.VALUE;
    }

    OptionalDouble fraction() {
      double fraction = (getter.getAsDouble() - min) / (max - min);
      return OptionalDouble.of(fraction > 0 ? Math.min(1, fraction) : 0);
    }

    @Override
    public void next() {
      if (!step(1)) {
        moveTo(0);
      }
    }

    @Override
    public boolean step(int steps) {
      double place = (Math.max(min, Math.min(max, getter.getAsDouble())) - min) / step;
      return moveTo(
          (long) (steps > 0 ? Math.floor(place + SLACK) : Math.ceil(place - SLACK)) + steps);
    }

    boolean slide(double fraction) {
      double place = fraction * (max - min) / step;
      return moveTo(fraction >= 1 ? (long) Math.ceil(place) : Math.round(place));
    }

    private boolean moveTo(long notch) {
      // In decimal, so that three steps of 0.1 are 0.3.
      double exact = BigDecimal.valueOf(step)
          .multiply(BigDecimal.valueOf(notch))
          .add(BigDecimal.valueOf(min))
          .doubleValue();
      double value = Math.max(min, Math.min(max, exact));
      if (Math.abs(value - getter.getAsDouble()) < step * SLACK) {
        return false;
      }
      setter.accept(value);
      return true;
    }
  }

  record Picker<T>(List<T> values, Supplier<? extends T> getter, Consumer<? super T> setter)
      implements Setting {
    @Override
    public MenuRow.Kind kind() {
      return MenuRow.Kind.VALUE;
    }

    @Override
    public void next() {
      step(1);
    }

    @Override
    public boolean step(int steps) {
      int now = values.indexOf(getter.get());
      int wanted = now < 0 ? 0 : Viewport.step(now, steps, values.size(), /* wraps= */ true);
      if (wanted != now) {
        setter.accept(values.get(wanted));
      }
      return wanted != now;
    }
  }
}

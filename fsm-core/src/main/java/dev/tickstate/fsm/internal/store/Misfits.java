package dev.tickstate.fsm.internal.store;

import dev.tickstate.fsm.save.SaveData;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What happens where a snapshot does not fit its chart: a restore is refused, and a migration lists
 * its repair.
 *
 * @param repairs null for a restore
 */
record Misfits(@Nullable Consumer<String> repairs) {
  boolean mayRepair() {
    return repairs != null;
  }

  /** Returns only if the caller is to make the repair. */
  void found(SaveData data, String key, String problem, String repair) {
    if (repairs == null) {
      throw data.invalid(key, problem + "; migrate can fit a snapshot to a changed chart");
    }
    repairs.accept(repair);
  }

  /** Lists a change that a restore accepts too. */
  void note(String change) {
    if (repairs != null) {
      repairs.accept(change);
    }
  }
}

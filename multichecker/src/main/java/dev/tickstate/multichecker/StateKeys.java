package dev.tickstate.multichecker;

import dev.tickstate.fsm.MachineView;
import dev.tickstate.keylock.KeyRegistry;
import dev.tickstate.keylock.Subscription;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The keys of one machine's states. That of a state which a reload has removed stays false. */
final class StateKeys<S> {
  private final KeyRegistry keys;
  private final String name;
  private final MachineView<S, ?> machine;
  private final Map<String, S> states = new LinkedHashMap<>();
  private final Map<String, Subscription> bindings = new LinkedHashMap<>();
  private @Nullable Object chartSeen;

  StateKeys(KeyRegistry keys, String name, MachineView<S, ?> machine) {
    this.keys = keys;
    this.name = name;
    this.machine = machine;
  }

  /** Binds the states that have no key yet, if the machine runs another chart than last time. */
  void followChart() {
    if (machine.chart().equals(chartSeen)) {
      return;
    }
    chartSeen = machine.chart();
    states.clear();
    for (S state : machine.chart().states()) {
      String written = machine.chart().nameOf(state);
      states.put(written, state);
      states.putIfAbsent(written.toLowerCase(Locale.ROOT), state);
    }
    keys.batch(() -> states.keySet().forEach(this::bind));
  }

  private void bind(String written) {
    if (!bindings.containsKey(written)) {
      bindings.put(written, keys.bindKey(name + "." + written, () -> isIn(written)));
    }
  }

  private boolean isIn(String written) {
    S state = states.get(written);
    return state != null && machine.isIn(state);
  }

  void close() {
    bindings.values().forEach(Subscription::close);
  }
}

package dev.tickstate.fsm.tools;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.internal.machine.FrameView;
import dev.tickstate.fsm.text.Surface;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Theme.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Draws a game's running charts as text, for an overlay: each machine's active states as a tree
 * with their ticks and timers, its latest transitions and refusals, and then the game's values.
 * Forty columns are enough for most charts. Use it on the game's thread.
 *
 * @since 0.2.0
 */
public final class InspectorPanel implements AutoCloseable {
  private static final Pattern CLASS_SUFFIX = Pattern.compile("(?<=.)Configuration$");
  private static final int LEAST_ROWS_A_MACHINE = 4;
  private static final int MOST_ROWS_A_MACHINE = 18;

  private final Inspectable subject;
  private final Map<MachineView<?, ?>, PanelMachine<?, ?>> heard = new HashMap<>();
  private final List<PanelMachine<?, ?>> machines = new ArrayList<>();
  private List<PanelLine> values = List.of();
  private boolean closed;

  private InspectorPanel(Inspectable subject) {
    this.subject = subject;
  }

  /** Starts listening to the subject's machines. A game pays nothing while no panel is open. */
  public static InspectorPanel open(Inspectable subject) {
    InspectorPanel panel = new InspectorPanel(subject);
    panel.update();
    return panel;
  }

  /**
   * Reads the game. Call it after every tick, outside any guard or action.
   *
   * @throws IllegalStateException if the panel is closed
   */
  public void update() {
    checkState(!closed, "This panel is closed");
    List<MachineView<?, ?>> running = new ArrayList<>(subject.machines());
    running.removeIf(machine -> ((FrameView<?, ?, ?>) machine).isGone());
    stopHearingAllBut(running);
    PanelValues shown = new PanelValues();
    subject.inspect(shown);
    values = shown.lines();
    machines.clear();
    for (MachineView<?, ?> machine : running) {
      PanelMachine<?, ?> rows = heard.computeIfAbsent(machine, found -> new PanelMachine<>(found));
      String usual = CLASS_SUFFIX.matcher(machine.chart().name()).replaceFirst("");
      rows.read(shown.nameOf(machine, usual));
      machines.add(rows);
    }
  }

  private void stopHearingAllBut(List<MachineView<?, ?>> running) {
    Set<MachineView<?, ?>> gone = new HashSet<>(heard.keySet());
    running.forEach(gone::remove);
    gone.forEach(machine -> requireNonNull(heard.remove(machine)).close());
  }

  /** Fills the surface with what the last {@link #update()} read, leaving out what does not fit. */
  public void draw(Surface surface, Theme theme) {
    surface.fill(' ', theme.style(Role.BODY));
    // Each machine has a fixed share of the rows, so that headings stay still while states change.
    int room = surface.rows() - Math.min(values.size(), surface.rows() * 3 / 5);
    int fitting = Math.min(machines.size(), Math.max(1, room / LEAST_ROWS_A_MACHINE));
    int share = Math.min(MOST_ROWS_A_MACHINE, room / Math.max(1, fitting));
    for (int i = 0; i < fitting; i++) {
      Surface block = surface.area(0, i * share, surface.columns(), share - 1);
      List<PanelLine> lines = machines.get(i).fit(block.columns(), block.rows());
      for (int row = 0; row < lines.size(); row++) {
        lines.get(row).draw(block, row, theme);
      }
    }
    int top = fitting * share;
    if (fitting < machines.size()) {
      more(machines.size() - fitting, "machines").draw(surface, top - 1, theme);
    }
    int shown = Math.min(values.size(), surface.rows() - top);
    for (int i = 0; i < shown; i++) {
      boolean cut = i == shown - 1 && shown < values.size();
      (cut ? more(values.size() - i, "lines") : values.get(i)).draw(surface, top + i, theme);
    }
  }

  /** Stops listening. Closing twice is harmless. */
  @Override
  public void close() {
    closed = true;
    stopHearingAllBut(List.of());
  }

  private static PanelLine more(int count, String what) {
    return new PanelLine("", "More " + what + ": " + count, Role.MUTED);
  }
}

package dev.tickstate.fsm.tools;

import com.google.common.collect.Lists;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.text.Surface;
import dev.tickstate.fsm.text.TextLayout;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Theme.Role;
import dev.tickstate.fsm.tools.MachineReport.StateReport;
import java.util.ArrayList;
import java.util.List;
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
  private final Inspector inspector;
  private List<Block> machines = List.of();
  private List<PanelLine> values = List.of();

  /** A machine's heading and states, which the rest of its rows follow. */
  private record Block(List<PanelLine> states, MachineReport machine) {
    List<PanelLine> fit(int columns, int rows) {
      List<PanelLine> refusals = new ArrayList<>();
      for (Object refusal : Lists.reverse(machine.recentRefusals())) {
        List<String> wrapped = TextLayout.wrap(refusal.toString(), columns - 2);
        for (int i = 0; i < wrapped.size(); i++) {
          refusals.add(new PanelLine(i == 0 ? "! " : "  ", wrapped.get(i), Role.WARNING));
        }
      }
      List<String> recent = Lists.reverse(machine.recentTransitions());
      int spare = Math.max(0, rows - states.size());
      int forRefusals = Math.min(refusals.size(), Math.max(spare / 2, spare - recent.size()));
      List<PanelLine> lines = new ArrayList<>(states);
      for (int i = 0; i < Math.min(recent.size(), spare - forRefusals); i++) {
        lines.add(new PanelLine("> ", recent.get(i), i == 0 ? Role.ACCENT : Role.MUTED));
      }
      lines.addAll(refusals.subList(0, forRefusals));
      return lines;
    }
  }

  private InspectorPanel(Inspectable subject) {
    this.subject = subject;
    this.inspector = Inspector.open(subject);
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
    List<MachineReport> reports = inspector.read();
    List<MachineView<?, ?>> running = subject.machines();
    PanelValues shown = new PanelValues();
    subject.inspect(shown);
    values = shown.lines();
    machines = new ArrayList<>();
    for (int i = 0; i < reports.size(); i++) {
      String usual = CLASS_SUFFIX.matcher(reports.get(i).name()).replaceFirst("");
      machines.add(blockOf(shown.nameOf(running.get(i), usual), reports.get(i)));
    }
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
    inspector.close();
  }

  private static PanelLine more(int count, String what) {
    return new PanelLine("", "More " + what + ": " + count, Role.MUTED);
  }

  private static Block blockOf(String name, MachineReport machine) {
    List<PanelLine> lines = new ArrayList<>();
    lines.add(
        new PanelLine("", " " + name, Role.HIGHLIGHT, machine.engine() + " ", Role.HIGHLIGHT));
    List<StateReport> active =
        machine.states().stream().filter(StateReport::isActive).toList();
    for (int i = 0; i < active.size(); i++) {
      lines.add(stateLine(active, i));
    }
    return new Block(lines, machine);
  }

  private static PanelLine stateLine(List<StateReport> active, int index) {
    StateReport state = active.get(index);
    StringBuilder guides = new StringBuilder();
    for (int depth = 1; depth <= state.depth(); depth++) {
      boolean goesOn = hasLaterAt(active, index, depth);
      if (depth == state.depth()) {
        guides.append(goesOn ? "├ " : "└ ");
      } else {
        guides.append(goesOn ? "│ " : "  ");
      }
    }
    Role role = hasLaterAt(active, index, state.depth() + 1) ? Role.BODY : Role.HEADER;
    if (state.ticksLeft() > 0) {
      return new PanelLine(
          guides.toString(), state.name(), role, state.ticksLeft() + " left", Role.ACCENT);
    }
    // A chart without timers need never be ticked.
    String age = state.ticksIn() == 0 ? "" : "for " + state.ticksIn();
    return new PanelLine(guides.toString(), state.name(), role, age, Role.MUTED);
  }

  /** Returns whether a state of that depth follows before the tree climbs above it. */
  private static boolean hasLaterAt(List<StateReport> active, int index, int depth) {
    for (StateReport later : active.subList(index + 1, active.size())) {
      if (later.depth() <= depth) {
        return later.depth() == depth;
      }
    }
    return false;
  }
}

// Shows a running machine on the picture of a file, which may be only a part of its chart.
import { indexOfState } from './session.js';

/** Returns the machine's states and transitions as places in the draft's outline. */
export function project(machine, chart, draft) {
  const idle = { name: '', running: true, active: [], clocks: [], counts: [], taken: [], heat: [], tasks: {} };
  if (!machine?.running || !chart) return idle;
  const stateIn = (index) => {
    const { place, label } = chart.outline.states[index];
    return place?.file === draft.file ? indexOfState(draft.chart, label) : -1;
  };
  // Rows are matched by where they stand, which holds only while the game runs this very text.
  const rowIn = (index) => {
    const { place } = chart.outline.transitions[index];
    return !draft.running || place?.file !== draft.file ? -1
      : draft.rows.findLastIndex(({ line, column }) => line < place.line || (line === place.line && column <= place.column));
  };
  const shown = [...machine.active.keys()].filter((i) => stateIn(machine.active[i]) >= 0);
  const heat = machine.heat.length ? draft.rows.map(() => 0) : [];
  machine.heat.forEach((times, index) => rowIn(index) < 0 || (heat[rowIn(index)] += times));
  return {
    ...idle,
    active: shown.map((i) => stateIn(machine.active[i])),
    counts: machine.counts.length ? shown.map((i) => machine.counts[i]) : [],
    clocks: machine.clocks.map((clock) => ({ ...clock, state: stateIn(clock.state) })),
    taken: machine.taken.map(rowIn),
    heat,
  };
}

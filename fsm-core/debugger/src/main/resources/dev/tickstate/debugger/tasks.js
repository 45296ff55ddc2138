// A state's task as a tree, with its running path and how each step last ended.
import { byId, placeOf, row, setCells, showList } from './dom.js';
import { onDraw, selectedState } from './session.js';

const MARKS = {
  r: ['running', '▶'],
  s: ['succeeded', '✓'],
  f: ['failed', '✗'],
  c: ['cancelled', '⊘'],
};

/** Returns the steps of a state's task that run now and hold no others. */
export function runningLeaves(machine, outline, state) {
  const { task } = outline.states[state];
  return task.filter((step, i) => machine.tasks[state]?.[i] === 'r' && !(task[i + 1]?.depth > step.depth));
}

function noteOn({ crowd, active, tasks }, state) {
  if (crowd) return ': follow a member to see it run';
  if (!active.includes(state)) return ': not active';
  return tasks[state]?.includes('r') ? '' : ': no step is running';
}

onDraw(({ machine }, chart) => {
  const states = chart?.outline.states ?? [];
  const hasTask = (state) => states[state]?.task.length > 0;
  const owners = hasTask(selectedState()) ? [selectedState()] : machine?.active.filter(hasTask) ?? [];
  const lines = owners.flatMap((state) => [
    { depth: 0, text: `${states[state].name}${noteOn(machine, state)}`, mark: ['group', ''] },
    ...states[state].task.map((step, i) => ({ ...step, mark: MARKS[machine.tasks[state]?.[i]] ?? ['idle', '·'] })),
  ]);
  // The panel keeps its place while states come and go, so that nothing jumps under the pointer.
  byId('tasks-panel').hidden = !states.some((_, state) => hasTask(state));
  byId('no-task').hidden = lines.length > 0;
  showList(byId('tasks'), lines, () => row('div', '', 2), (line, { depth, text, mark: [word, sign], place }) => {
    line.className = word;
    line.title = word === 'group' ? '' : [word === 'idle' ? '' : word, placeOf(place)].filter(Boolean).join(', ');
    line.style.setProperty('--depth', depth);
    setCells(line, sign, text);
  });
});

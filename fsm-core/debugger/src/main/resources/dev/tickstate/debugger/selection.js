// The selected state, and the breakpoints.
import { get } from './api.js';
import { point } from './chart.js';
import { byId, element, number, setText, showList } from './dom.js';
import { chartOf, command, jump, onDraw, refresh, session, shown, toggleFold } from './session.js';

const RESTING_KINDS = ['STATE', 'FINAL'];

/** The members last listed, and whose they are. */
let members = { of: '', ids: [] };

const selectionName = () => `${session.chart.key} ${session.chart.selected}`;

function stopRow() {
  const box = element('input', '');
  box.type = 'checkbox';
  return element('label', 'stop', box, element('span', ''));
}

/** Ties a row's checkbox to the breakpoint on a machine's state or transition. */
function bindStop(label, text, machine, kind, index) {
  const [box, caption] = label.children;
  const what = { [kind === 'ENTERED' ? 'state' : 'transition']: index };
  setText(caption, text);
  box.checked = session.view.breakpoints
    .some((stop) => stop.key === machine && stop.note.kind === kind && stop.note.index === index);
  box.onchange = () => command('breakpoint', { machine, ...what, on: box.checked });
}

function facts(machine, state, index) {
  const clock = machine.clocks.find((each) => each.state === index);
  if (!RESTING_KINDS.includes(state.kind)) return state.kind.toLowerCase().replace('_', ' ');
  if (!machine.active.includes(index)) return machine.crowd && !shown().member ? 'No members' : 'Not active';
  if (machine.counts.length) return `Members: ${number(machine.counts[machine.active.indexOf(index)])}`;
  if (!clock) return 'Active';
  const timers = Object.entries(clock.timers).map(([name, left]) => `; ${name}: ${number(left)} left`);
  return `Active for ${number(clock.ticks)} ${clock.ticks === 1 ? 'tick' : 'ticks'}${timers.join('')}`;
}

function showTransitions({ key, outline, selected }) {
  const own = [...outline.transitions.keys()].filter((i) => outline.transitions[i].sources.includes(selected));
  showList(byId('transition-stops'), own, stopRow, (label, i) => {
    const { label: words, targets } = outline.transitions[i];
    const to = targets.map((target) => outline.states[target].label).join(', ');
    bindStop(label, to ? `${words} → ${to}` : words || 'internal', key, 'TAKEN', i);
    label.onpointerenter = () => point([i]);
    label.onpointerleave = () => point([]);
  });
}

function showMembers() {
  const ids = members.of === selectionName() ? members.ids : [];
  showList(byId('members'), ids, () => element('button', ''), (button, id) => {
    setText(button, id);
    button.onclick = () => {
      byId('member').value = id;
      refresh();
    };
  });
}

onDraw(({ machine }, chart) => {
  const state = chart?.outline.states[chart.selected];
  byId('selection').hidden = !state;
  byId('no-selection').hidden = Boolean(state);
  if (!state) return;
  const rests = RESTING_KINDS.includes(state.kind);
  setText(byId('selection-name'), state.name);
  setText(byId('selection-facts'), facts(machine, state, chart.selected));
  setText(byId('fold'), chart.folded.has(chart.selected) ? 'Unfold' : 'Fold');
  byId('fold').hidden = !state.regions.length;
  byId('list-members').hidden = !machine.crowd || !rests;
  byId('stops').hidden = machine.crowd;
  for (const id of ['last-entry', 'next-entry', 'entry-stop']) byId(id).hidden = machine.crowd || !rests;
  bindStop(byId('entry-stop'), 'entering it', chart.key, 'ENTERED', chart.selected);
  showTransitions(chart);
  showMembers();
});

onDraw(({ breakpoints }) => {
  const named = breakpoints.filter((stop) => chartOf(stop.key));
  byId('breakpoints-panel').hidden = !named.length;
  showList(byId('breakpoints'), named, stopRow, (label, { key, note }) => {
    const { states, transitions } = chartOf(key).outline;
    const text = note.kind === 'ENTERED' ? `entering ${states[note.index].name}` : transitions[note.index].text;
    bindStop(label, text, key, note.kind, note.index);
  });
});

const toEntry = (forwards, missing) => jump(forwards, { for: 'note', state: session.chart.selected }, missing);

byId('last-entry').onclick = () => toEntry(false, 'No earlier entry');
byId('next-entry').onclick = () => toEntry(true, 'No later entry');
byId('previous-hit').onclick = () => jump(false, { for: 'breakpoint' }, 'No earlier hit');
byId('next-hit').onclick = () => jump(true, { for: 'breakpoint' }, 'No later hit');
byId('fold').onclick = () => toggleFold(session.chart.selected);
byId('list-members').onclick = async () => {
  members = { of: selectionName(), ids: await get('members', { ...shown(), state: session.chart.selected }) };
  showMembers();
};

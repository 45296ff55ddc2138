// The selected state, and the breakpoints.
import { point } from './chart.js';
import { byId, element, number, placeOf, setCells, setText, showList } from './dom.js';
import { command, isRecording, jump, onDraw, selectedState, session, toggleFold } from './session.js';

const RESTING_KINDS = ['STATE', 'FINAL'];

function stopRow() {
  const box = element('input', '');
  box.type = 'checkbox';
  return element('label', 'stop', box, element('span', '', element('span', ''), element('span', 'place')));
}

/** Ties a row's checkbox to the breakpoint on a machine's state or transition. */
function bindStop(label, text, { machine, entry, subject }, place) {
  const [box, caption] = label.children;
  setCells(caption, text, placeOf(place));
  box.checked = session.view.breakpoints
    .some((stop) => stop.machine === machine && stop.entry === entry && stop.subject === subject);
  box.onchange = () => command('breakpoint', { machine, [entry ? 'state' : 'transition']: subject, on: box.checked });
}

function facts({ machine, read }, state, index) {
  const clock = machine.clocks.find((each) => each.state === index);
  if (!RESTING_KINDS.includes(state.kind)) return state.kind.toLowerCase().replace('_', ' ');
  if (machine.crowd && !read) return 'Members: not counted';
  if (!machine.active.includes(index)) return machine.crowd ? 'No members' : 'Not active';
  if (machine.crowd) return `Members: ${number(machine.counts[machine.active.indexOf(index)])}`;
  if (!clock) return 'Active';
  const timers = Object.entries(clock.timers).map(([name, left]) => `; ${name}: ${number(left)} left`);
  return `Active for ${number(clock.ticks)} ${clock.ticks === 1 ? 'tick' : 'ticks'}${timers.join('')}`;
}

function showTransitions(machine, outline, selected) {
  const own = [...outline.transitions.keys()].filter((i) => outline.transitions[i].sources.includes(selected));
  showList(byId('transition-stops'), own, stopRow, (label, i) => {
    const { label: words, targets, text, place } = outline.transitions[i];
    const to = targets.map((target) => outline.states[target].label).join(', ');
    bindStop(label, to ? `${words} → ${to}` : words || 'internal', { machine, entry: false, subject: text }, place);
    label.onpointerenter = () => point([i]);
    label.onpointerleave = () => point([]);
  });
}

onDraw((view, chart) => {
  const selected = selectedState();
  const state = chart?.outline.states[selected];
  byId('selection').hidden = !state;
  byId('no-selection').hidden = Boolean(state);
  if (!state) return;
  const { name: machine, crowd } = view.machine;
  const rests = RESTING_KINDS.includes(state.kind);
  setText(byId('selection-name'), state.name);
  setText(byId('selection-place'), placeOf(state.place));
  setText(byId('selection-facts'), facts(view, state, selected));
  setText(byId('fold'), chart.folded.has(selected) ? 'Unfold' : 'Fold');
  setText(byId('stops-heading'), crowd ? 'Break, for any member, on' : 'Break on');
  byId('fold').hidden = !state.regions.length;
  byId('list-members').hidden = !crowd || !rests;
  byId('entry-stop').hidden = !rests;
  // The members of a running crowd are heard only while it has a breakpoint.
  for (const id of ['last-entry', 'next-entry']) byId(id).hidden = !rests || (crowd && !isRecording(view));
  bindStop(byId('entry-stop'), 'entering it', { machine, entry: true, subject: state.name });
  showTransitions(machine, chart.outline, selected);
});

onDraw(({ breakpoints }) => {
  byId('breakpoints-panel').hidden = !breakpoints.length;
  showList(byId('breakpoints'), breakpoints, stopRow, (label, stop) => {
    bindStop(label, `${stop.machine}: ${stop.entry ? 'entering ' : ''}${stop.subject}`, stop);
  });
});

const toEntry = (forwards, missing) => jump(forwards, { for: 'entry', state: session.selected }, missing);

byId('last-entry').onclick = () => toEntry(false, 'No earlier entry');
byId('next-entry').onclick = () => toEntry(true, 'No later entry');
byId('previous-hit').onclick = () => jump(false, { for: 'breakpoint' }, 'No earlier hit');
byId('next-hit').onclick = () => jump(true, { for: 'breakpoint' }, 'No later hit');
byId('fold').onclick = () => toggleFold(selectedState());

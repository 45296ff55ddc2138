// The machines, the log and the game's values.
import { point } from './chart.js';
import { byId, number, row, setCells, showList } from './dom.js';
import { goTo, onDraw, refresh, session, showMachine } from './session.js';

onDraw(({ machines, machine }) => {
  showList(byId('machines'), machines, () => row('button', 'row machine', 2), (button, each) => {
    setCells(button, each.name, each.summary);
    button.title = each.summary;
    button.setAttribute('aria-current', each.key === machine.key);
    button.onclick = () => showMachine(each.key);
  });
});

export function showNextMachine() {
  const keys = session.view.machines.map((each) => each.key);
  showMachine(keys[(keys.indexOf(session.view.machine?.key) + 1) % keys.length]);
}

/** Returns a log line's heading, and the words under it. */
function wordsOf(line, outline) {
  if (line.kind === 'refused') return [`${line.event} refused`, line.reason.replace(`${line.event} is refused: `, '')];
  const { sources, targets, label } = outline.transitions[line.transition];
  const names = (states) => states.map((state) => outline.states[state].label).join(', ');
  return line.kind === 'move' ? [`${names(sources)} → ${names(targets)}`, label] : [label, `in ${names(sources)}`];
}

onDraw(({ machine }, chart) => {
  showList(byId('log'), machine?.log ?? [], () => row('button', '', 4), (button, line) => {
    const [heading, words] = wordsOf(line, chart.outline);
    button.className = `row entry ${line.kind}`;
    setCells(button, `${line.tick}`, heading, line.times > 1 ? `×${number(line.times)}` : '', words);
    button.onclick = () => goTo(line.tick);
    button.onpointerenter = () => point(line.kind === 'refused' ? [] : [line.transition]);
  });
});

onDraw(({ values }) => {
  byId('values-panel').hidden = !values.length;
  showList(byId('values'), values, () => row('div', '', 2), (line, value) => {
    line.className = value.kind;
    line.style.setProperty('--depth', value.depth);
    setCells(line, value.name, value.text);
  });
});

byId('log').onpointerleave = () => point([]);
document.querySelectorAll('[name=log]').forEach((box) => box.addEventListener('change', refresh));

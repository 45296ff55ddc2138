// The machines, the log and the game's values.
import { point } from './chart.js';
import { byId, number, onPick, row, setCells, setOptions, setText, showList } from './dom.js';
import { LOG_LINES, goTo, onDraw, refresh, session, showMachine } from './session.js';

onDraw(({ machines, machine }) => {
  showList(byId('machines'), machines, () => row('button', 'row machine', 2), (button, each) => {
    setCells(button, each.name, each.summary);
    button.title = each.summary;
    button.setAttribute('aria-current', each.name === machine.name);
    onPick(button, () => showMachine(each.name));
  });
});

// The editor hides that list, so the machines that run its file are offered above the picture.
onDraw(({ machines, machine }) => {
  const names = machines.filter(({ files }) => files.includes(session.draft?.file)).map(({ name }) => name);
  const select = byId('machine-choice');
  setOptions(select, names.map((name) => [name, name]));
  select.hidden = names.length < 2;
  if (names.length && !names.includes(machine?.name)) showMachine(names[0]);
  else if (select.value !== machine?.name) select.value = machine?.name;
});

byId('machine-choice').onchange = ({ target }) => showMachine(target.value);

export function showNextMachine() {
  const names = session.view.machines.map((each) => each.name);
  showMachine(names[(names.indexOf(session.view.machine?.name) + 1) % names.length]);
}

function logNote(machine) {
  if (!machine) return '';
  if (machine.crowd) return 'A log is not kept for a whole crowd. Follow a member to get one.';
  if (machine.log.forgotten) return 'Earlier ticks are not kept.';
  if (machine.log.lines.length) return '';
  if (!machine.running) return 'Nothing is kept of it up to this tick.';
  return document.querySelector('[name=log]:not(:checked)') ? 'Nothing of these kinds.' : 'Nothing since it was first watched.';
}

onDraw(({ machine }) => {
  showList(byId('log'), machine?.log?.lines ?? [], () => row('button', '', 4), (button, line) => {
    button.className = `row entry ${line.kind}`;
    setCells(button, `${line.tick}`, line.heading, line.times > 1 ? `×${number(line.times)}` : '', line.words);
    onPick(button, () => goTo(line.tick));
    button.onpointerenter = () => point([line.transition]);
  });
  byId('more-log').hidden = !machine?.log?.more;
  setText(byId('log-note'), logNote(machine));
});

onDraw(({ values }) => {
  byId('values-panel').hidden = !values.length;
  showList(byId('values'), values, () => row('div', '', 2), (line, value) => {
    line.className = value.kind;
    line.style.setProperty('--depth', value.depth);
    setCells(line, value.name, value.text);
  });
});

byId('more-log').onclick = () => {
  session.logLines += 2 * LOG_LINES;
  refresh();
};
byId('log').onpointerleave = () => point([]);
document.querySelectorAll('[name=log]').forEach((box) => box.addEventListener('change', refresh));

// With no game, the designer answers the chart's conditions, numbers and tasks by hand.
import { byId, element } from './dom.js';
import { choice, labelled, rebuild, textField } from './fields.js';
import { command, onDraw, session } from './session.js';

const OUTCOMES = [['RUNNING', 'runs on'], ['SUCCESS', 'succeeds'], ['FAILURE', 'fails']];

let shown = '';

function field({ kind, name, value }) {
  const id = `${kind}/${name}`;
  const set = (wanted) => {
    // If it is refused, the field shows the answer that still holds.
    shown = '';
    return command('stand-in', { kind, name, value: wanted });
  };
  if (kind === 'number') return textField(id, value, set, { label: name });
  if (kind === 'task') return choice(id, value, OUTCOMES, set, name);
  const box = Object.assign(element('input', ''), { type: 'checkbox', checked: value === 'true', ariaLabel: name });
  box.dataset.field = id;
  box.onchange = () => set(box.checked);
  return box;
}

onDraw(({ editor }) => {
  byId('stand-ins-panel').hidden = !editor?.alone;
  const wanted = JSON.stringify(editor?.standIns ?? []);
  if (wanted !== shown) rebuild(byId('stand-ins'), JSON.parse(wanted).map((each) => labelled(each.name, field(each))), true);
  shown = wanted;
});

function now(name, parameters) {
  session.at = null;
  return command(name, parameters);
}

byId('pass').onclick = () => now('step', { ticks: byId('pass-ticks').value.trim() });
byId('restart').onclick = () => now('restart');

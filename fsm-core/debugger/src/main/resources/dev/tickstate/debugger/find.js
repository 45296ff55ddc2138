// Finds a state by name, in any machine.
import { get } from './api.js';
import { zoomTo } from './camera.js';
import { boxOf } from './chart.js';
import { byId, setText } from './dom.js';
import { ancestors, draw, onDraw, refresh, selectedState, session, showMachine } from './session.js';

const field = byId('find');
let asked = { question: '', matches: Promise.resolve([]) };

/** Returns the machines and states whose names hold the text; those of the machine shown first. */
function matches() {
  const text = field.value.trim();
  const question = JSON.stringify([text, session.view.machines.map(({ name }) => name), session.view.machine?.chart]);
  if (question !== asked.question) {
    // The order must stay the same while Enter goes through the machines.
    const home = asked.text === text ? asked.home : session.view.machine?.name;
    const exact = (match) => match.state.length === text.length;
    const rank = (match) => 2 * !exact(match) + (match.machine !== home);
    const found = text ? get('find', { text, at: session.at }) : Promise.resolve([]);
    asked = { question, text, home, matches: found.then((all) => all.sort((one, other) => rank(one) - rank(other))) };
  }
  return asked.matches;
}

const placeIn = (found) => found
  .findIndex(({ machine, state }) => machine === session.view.machine?.name && state === session.selected);

onDraw(async () => {
  const wanted = matches();
  const found = await wanted;
  if (wanted !== asked.matches) return;
  const place = placeIn(found) + 1;
  const count = place ? `${place} of ${found.length}` : `${found.length} found`;
  setText(byId('found'), field.value.trim() ? count : '');
  const here = found.filter(({ machine }) => machine === session.view.machine?.name).map(({ state }) => state);
  for (const node of byId('sheet').querySelectorAll('.box[data-state]')) {
    node.classList.toggle('match', here.includes(session.chart?.outline.states[node.dataset.state]?.name));
  }
});

async function selectNext(step) {
  const found = await matches();
  if (!found.length) return;
  const { machine, state } = found.at((placeIn(found) + step) % found.length);
  byId('follow').checked = false;
  await showMachine(machine);
  session.selected = state;
  if (selectedState() < 0) return;
  ancestors(session.chart.outline, selectedState()).forEach((outer) => session.chart.folded.delete(outer));
  await refresh();
  const box = boxOf(selectedState());
  if (box) zoomTo(box);
}

field.oninput = draw;
field.onkeydown = (key) => {
  if (key.key === 'Enter') selectNext(key.shiftKey ? -1 : 1);
  if (key.key === 'Escape') {
    field.value = '';
    byId('stage').focus();
    draw();
  }
};

// Finds a state by name.
import { zoomTo } from './camera.js';
import { boxOf } from './chart.js';
import { byId, setText } from './dom.js';
import { ancestors, draw, onDraw, refresh, session } from './session.js';

const field = byId('find');

/** Returns the states whose names hold the text, with exact matches first. */
function matches(chart) {
  const text = field.value.trim().toLowerCase();
  const names = text && chart ? chart.outline.states.map((state) => state.name.toLowerCase()) : [];
  return [...names.keys()]
    .filter((i) => names[i].includes(text))
    .sort((one, other) => (names[other] === text) - (names[one] === text));
}

onDraw((view, chart) => {
  const found = matches(chart);
  const place = found.indexOf(chart?.selected) + 1;
  const count = place ? `${place} of ${found.length}` : `${found.length} found`;
  setText(byId('found'), field.value.trim() ? count : '');
  for (const node of byId('sheet').querySelectorAll('.box[data-state]')) {
    node.classList.toggle('match', found.includes(Number(node.dataset.state)));
  }
});

async function selectNext(step) {
  const chart = session.chart;
  const found = matches(chart);
  if (!found.length) return;
  chart.selected = found.at((found.indexOf(chart.selected) + step) % found.length);
  ancestors(chart.outline, chart.selected).forEach((state) => chart.folded.delete(state));
  byId('follow').checked = false;
  await refresh();
  const box = session.chart === chart && boxOf(chart.selected);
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

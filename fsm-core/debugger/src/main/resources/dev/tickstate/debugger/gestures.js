// Dragging the selected state's handles: one draws a row, and the other regroups the state.
import { byId } from './dom.js';
import { addRow, edit } from './draft.js';
import { session } from './session.js';

const stage = byId('stage');
const band = byId('band');

function stateAt({ clientX, clientY }) {
  const node = document.elementsFromPoint(clientX, clientY).map((each) => each.closest('#sheet [data-state]')).find(Boolean);
  return session.draft?.states[node?.dataset.state];
}

function mark(state) {
  for (const node of byId('sheet').querySelectorAll('.box[data-state]')) {
    node.classList.toggle('target', session.draft?.states[node.dataset.state] === state);
  }
}

function drop(kind, name, onto) {
  if (kind === 'row') return onto && addRow(name, onto.name);
  return onto?.name !== name && edit('move', () => ({ state: name, parent: onto?.name ?? '' }));
}

// It listens on the way down, so that the camera does not take the drag for panning.
stage.addEventListener('pointerdown', (down) => {
  const kind = down.target.closest('.handle')?.dataset.handle;
  if (!kind) return;
  down.stopPropagation();
  const name = session.selected;
  const corner = stage.getBoundingClientRect();
  const drag = new AbortController();
  const listen = (type, listener) => addEventListener(type, listener, { signal: drag.signal });
  let far = false;
  listen('pointermove', (now) => {
    far ||= Math.hypot(now.clientX - down.clientX, now.clientY - down.clientY) > 12;
    band.firstElementChild.setAttribute('d', `M${down.clientX - corner.x} ${down.clientY - corner.y}L${now.clientX - corner.x} ${now.clientY - corner.y}`);
    mark(stateAt(now));
  });
  for (const end of ['pointerup', 'pointercancel']) {
    listen(end, (up) => {
      drag.abort();
      band.firstElementChild.removeAttribute('d');
      mark(null);
      const inside = stage.contains(document.elementFromPoint(up.clientX, up.clientY));
      if (far && inside && end === 'pointerup') drop(kind, name, stateAt(up));
    });
  }
}, { capture: true });

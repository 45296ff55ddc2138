// Pans and zooms the chart.
import { byId, clamp } from './dom.js';

const MARGIN = 24;
const PAN_STEP = 60;
const DRAG_SLOP = 4;

/** A chart opens no smaller than this, at which its labels can still be read. */
const READABLE = 0.8;

const stage = byId('stage');
const sheet = byId('sheet');
let x = 0;
let y = 0;
let scale = 1;

function move(toX, toY, glide = false) {
  [x, y] = [toX, toY];
  sheet.classList.toggle('gliding', glide);
  sheet.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
}

function zoom(factor, aboutX = stage.clientWidth / 2, aboutY = stage.clientHeight / 2) {
  const ratio = clamp(scale * factor, 0.05, 3) / scale;
  scale *= ratio;
  move(aboutX - (aboutX - x) * ratio, aboutY - (aboutY - y) * ratio);
}

/** Returns the offset that centres a point, without showing more than a margin beyond the chart. */
function offset(point, length, room) {
  const spare = room - length * scale;
  return spare >= 0 ? spare / 2 : clamp(room / 2 - point * scale, spare - MARGIN, MARGIN);
}

function centre(onX, onY, glide) {
  move(offset(onX, sheet.offsetWidth, stage.clientWidth), offset(onY, sheet.offsetHeight, stage.clientHeight), glide);
}

function fit(least) {
  const across = (stage.clientWidth - 2 * MARGIN) / sheet.offsetWidth;
  const down = (stage.clientHeight - 2 * MARGIN) / sheet.offsetHeight;
  scale = clamp(Math.min(across, down), least, 1.25);
  centre(sheet.offsetWidth / 2, 0, false);
}

export const frameNewChart = () => fit(READABLE);

/** Returns where a point of the chart lies in the stage. */
export const onStage = (point) => ({ x: x + point.x * scale, y: y + point.y * scale });

/** Moves a point of the chart to a place in the stage. */
export const pin = (point, place) => move(place.x - point.x * scale, place.y - point.y * scale);

/** Moves the chart no further than it takes to show all of it, each way in which it has the room. */
export function contain() {
  const within = (at, length, room) => (length * scale <= room ? clamp(at, 0, room - length * scale) : at);
  move(within(x, sheet.offsetWidth, stage.clientWidth), within(y, sheet.offsetHeight, stage.clientHeight));
}

/** Brings a box into view, unless it is there already. Of a very large box it shows the heading. */
export function reveal(box, glide = true) {
  const corner = onStage(box);
  const width = Math.min(box.width * scale, stage.clientWidth / 2);
  const height = Math.min(box.height * scale, stage.clientHeight / 2);
  const inView = corner.x >= 0 && corner.x + width <= stage.clientWidth
    && corner.y >= MARGIN / 2 && corner.y + height <= stage.clientHeight;
  if (!inView) centre(box.x + width / scale / 2, box.y + height / scale / 2, glide);
}

/** Enlarges the chart if it is too small to read, and shows a box. */
export function zoomTo(box) {
  if (scale < READABLE) zoom(READABLE / scale);
  reveal(box);
}

export function panByKey(key) {
  const way = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[key];
  if (way) panByHand(x + way[0] * PAN_STEP, y + way[1] * PAN_STEP);
  return Boolean(way);
}

function panByHand(toX, toY) {
  byId('follow').checked = false;
  move(toX, toY);
}

let pressedAt = null;

/** Returns whether a click is only the end of a drag. */
export const isDrag = (click) => Math.hypot(click.clientX - pressedAt?.clientX, click.clientY - pressedAt?.clientY) > DRAG_SLOP;

addEventListener('pointerdown', (down) => (pressedAt = down), { capture: true });

stage.addEventListener('pointerdown', (down) => {
  const from = { x, y };
  const drag = new AbortController();
  stage.addEventListener('pointermove', (now) => {
    const [dx, dy] = [now.clientX - down.clientX, now.clientY - down.clientY];
    // Capturing only once it is a drag leaves a plain click to the state under the pointer.
    if (Math.hypot(dx, dy) > DRAG_SLOP) stage.setPointerCapture(down.pointerId);
    if (stage.hasPointerCapture(down.pointerId)) panByHand(from.x + dx, from.y + dy);
  }, { signal: drag.signal });
  for (const end of ['pointerup', 'pointercancel']) {
    addEventListener(end, () => drag.abort(), { signal: drag.signal });
  }
});

stage.addEventListener('wheel', (wheel) => {
  wheel.preventDefault();
  const corner = stage.getBoundingClientRect();
  zoom(Math.exp(-clamp(wheel.deltaY, -100, 100) / 500), wheel.clientX - corner.x, wheel.clientY - corner.y);
}, { passive: false });

byId('zoom-in').onclick = () => zoom(1.25);
byId('zoom-out').onclick = () => zoom(0.8);
byId('fit').onclick = () => fit(0.05);

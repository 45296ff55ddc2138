// A lane of states for each machine. Dragging it shows the chart as it was.
import { get, oneAtATime } from './api.js';
import { byId, clamp, element, number, setText, showList } from './dom.js';
import { draw, isRecording, onDraw, session } from './session.js';
import { seek } from './transport.js';

const RULER = 26;
const LANE = 22;
const LEAST_LABEL_GAP = 90;
const REST_BETWEEN_LOADS = 150;

const canvas = byId('timeline');
const tip = byId('timeline-tip');
const dark = matchMedia('(prefers-color-scheme: dark)');
let range = null;
let lanes = [];
let loaded = '';
let hovered = null;

/** Follows the present, but stands still under a tick in the past unless that tick leaves it. */
function chooseRange({ first, last, tick }) {
  const wanted = Number(byId('range').value);
  const length = Math.max(1, Number.isFinite(wanted) ? wanted : last - first);
  const stays = range?.wanted === wanted && tick >= range.from && tick <= range.to;
  if (session.at === null || !stays) {
    const from = clamp(tick - Math.round(length / 2), first, Math.max(first, last - length));
    range = { from, to: from + length, wanted };
  }
}

const xOf = (tick) => (tick - range.from) / (range.to + 1 - range.from) * canvas.clientWidth;

const tickAt = (x) => clamp(
  Math.floor(range.from + x / canvas.clientWidth * (range.to + 1 - range.from)), range.from, range.to);

function colourOf(text) {
  const hash = [...text].reduce((sum, letter) => Math.imul(sum ^ letter.codePointAt(0), 16777619), 7);
  return `oklch(${dark.matches ? '0.45 0.08' : '0.87 0.075'} ${(hash >>> 8) % 360})`;
}

function paintRuler(pen, colour) {
  const least = LEAST_LABEL_GAP / (xOf(1) - xOf(0));
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  const step = [1, 2, 5, 10].map((each) => each * power).find((each) => each >= least);
  pen.fillStyle = colour('--muted');
  for (let tick = Math.ceil(range.from / step) * step; tick <= range.to; tick += step) {
    pen.fillRect(Math.round(xOf(tick)), RULER - 17, 1, 13);
    pen.fillText(number(tick), xOf(tick) + 5, RULER - 8);
  }
}

function paintLane(pen, colour, lane, top) {
  pen.fillStyle = colour('--back');
  pen.fillRect(0, top, canvas.clientWidth, LANE - 3);
  for (const [from, to, text] of lane.spans) {
    const left = Math.max(0, xOf(from));
    const width = xOf(to) - left;
    pen.fillStyle = colourOf(text);
    pen.fillRect(left, top, width > 4 ? width - 1 : Math.max(1, width), LANE - 3);
    const room = Math.floor((width - 8) / pen.measureText('0').width);
    if (room >= Math.min(4, text.length)) {
      pen.fillStyle = colour('--text');
      pen.fillText(text.length > room ? `${text.slice(0, room - 1)}…` : text, left + 4, top + 13);
    }
  }
}

function paint() {
  const style = getComputedStyle(canvas);
  const colour = (name) => style.getPropertyValue(name);
  const height = RULER + Math.max(1, lanes.length) * LANE;
  canvas.style.height = `${height}px`;
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = canvas.getContext('2d');
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = `10px ${colour('--mono')}`;
  paintRuler(pen, colour);
  lanes.forEach((lane, i) => paintLane(pen, colour, lane, RULER + i * LANE));
  const x = clamp(xOf(session.view.tick + 0.5), 1, canvas.clientWidth - 1);
  pen.fillStyle = colour('--accent');
  pen.fill(new Path2D(`M${x - 6} 0h12l-5 8V${height}h-2V8z`));
  showList(byId('lane-names'), lanes, () => element('div', ''), (label, lane) => {
    setText(label, lane.name);
    label.classList.toggle('current', lane.name === session.view.machine?.name);
  });
}

const load = oneAtATime(async () => {
  const all = await get('timeline', { from: range.from, to: range.to });
  // The editor needs the room, and is about one chart.
  lanes = all.filter(({ name }) => !session.draft || name === session.view.machine?.name);
  paint();
  await new Promise((done) => setTimeout(done, REST_BETWEEN_LOADS));
});

onDraw((view) => {
  if (!range && isRecording(view)) byId('range').value = 'Infinity';
  chooseRange(view);
  Object.entries({ min: view.first, max: view.last, now: view.tick })
    .forEach(([name, value]) => canvas.setAttribute(`aria-value${name}`, value));
  const wanted = [range.from, Math.min(range.to, view.last), session.draft && view.machine?.name, view.machines.map((each) => each.summary)].join();
  if (wanted !== loaded) load();
  loaded = wanted;
  paint();
  if (hovered) showTip();
});

canvas.onpointerdown = (down) => {
  if (!range || !session.connected) return;
  const drag = new AbortController();
  const follow = ({ clientX }) => seek(tickAt(clientX - canvas.getBoundingClientRect().x));
  addEventListener('pointermove', follow, { signal: drag.signal });
  for (const end of ['pointerup', 'pointercancel']) addEventListener(end, () => drag.abort(), { signal: drag.signal });
  down.preventDefault();
  canvas.focus();
  follow(down);
};

/** A long range is painted from samples, so the tip asks about the very tick under the pointer. */
const showTip = oneAtATime(async () => {
  const over = hovered;
  const tick = over && tickAt(over.x);
  const lane = over && tick <= session.view.last && lanes[Math.floor((over.y - RULER) / LANE)];
  const text = lane && await get('summary', { machine: lane.name, at: tick });
  tip.hidden = !lane || !hovered;
  if (tip.hidden) return;
  setText(tip, `${number(tick)}: ${text}`);
  tip.style.left = `${clamp(over.left - tip.offsetWidth / 2, 0, innerWidth - tip.offsetWidth)}px`;
  tip.style.top = `${over.top - 34}px`;
});

canvas.onpointermove = (now) => {
  if (!range || !session.connected) return;
  hovered = { x: now.offsetX, y: now.offsetY, left: now.clientX, top: now.clientY };
  showTip();
};

canvas.onpointerleave = () => {
  hovered = null;
  tip.hidden = true;
};

canvas.onkeydown = (key) => {
  if (!range || !session.connected) return;
  const page = Math.ceil((range.to - range.from) / 10);
  const step = { ArrowLeft: -1, ArrowRight: 1, PageUp: -page, PageDown: page, Home: -Infinity, End: Infinity }[key.key];
  if (step) {
    key.preventDefault();
    seek((session.at ?? session.view.tick) + step);
  }
};

byId('range').onchange = draw;
dark.onchange = draw;
addEventListener('resize', draw);

// Shows the laid-out chart, and lights it.
import * as camera from './camera.js';
import { byId, number, setText } from './dom.js';
import { project } from './projection.js';
import { ancestors, draw, indexOfState, onDraw, refresh, selectedState, session, toggleFold } from './session.js';
import { runningLeaves } from './tasks.js';

const SVG = 'http://www.w3.org/2000/svg';
const sheet = byId('sheet');

let mounted = {};
let followed = '';
let revealed = null;
let pointed = [];

const transitionsOf = (node) => node.dataset.transitions.split(' ').filter(Boolean).map(Number);

/** Returns where a state is drawn, or nothing if it is inside a folded one. */
export function boxOf(state) {
  const node = sheet.querySelector(`.box[data-state="${state}"]`);
  if (!node) return null;
  const { e: x, f: y } = node.transform.baseVal[0].matrix;
  return { x, y, width: node.firstChild.width.baseVal.value, height: node.firstChild.height.baseVal.value };
}

/** Marks some transitions, such as those that the pointer is over in a list. */
export function point(transitions) {
  pointed = transitions;
  draw();
}

function mount(chart, machine) {
  // After a fold or an edit, the selected or else an active state stays where it was on the screen.
  const names = [indexOfState(chart, session.selected), ...machine.active.toReversed(), ...chart.outline.states.keys()]
    .map((state) => chart.outline.states[state]?.name);
  const same = mounted.chart?.outline.name === chart.outline.name;
  const anchor = names.find((name) => same && boxOf(indexOfState(mounted.chart, name)));
  const before = same && boxOf(indexOfState(mounted.chart, anchor));
  const place = before && camera.onStage(before);
  const svg = new DOMParser().parseFromString(chart.svg, 'image/svg+xml').documentElement;
  svg.append(document.createElementNS(SVG, 'g'));
  // A thin line is hard to click, so each gets a wide one that cannot be seen.
  svg.querySelectorAll('.line').forEach((line) => {
    const wide = line.cloneNode();
    wide.setAttribute('class', 'hit');
    line.after(wide);
  });
  sheet.replaceChildren(svg);
  mounted = { chart, svg: chart.svg };
  pointed = [];
  const after = place && boxOf(indexOfState(chart, anchor));
  if (after) {
    camera.pin(after, place);
    if (session.draft) camera.contain();
    followed = 'none';
  } else {
    camera.frameNewChart();
    followed = '';
  }
}

function badge(kind, text, right, middle) {
  const width = Math.max(14, text.length * 6.1 + 10);
  const [group, back, label] = ['g', 'rect', 'text'].map((tag) => document.createElementNS(SVG, tag));
  group.setAttribute('class', `badge ${kind}`);
  group.setAttribute('transform', `translate(${right - width / 2} ${middle})`);
  Object.entries({ x: -width / 2, y: -7, width, height: 14, rx: 7 }).forEach((pair) => back.setAttribute(...pair));
  label.setAttribute('y', 3.5);
  label.textContent = text;
  group.append(back, label);
  return group;
}

function stateBadges(machine, { outline, folded }, stops) {
  const badges = [];
  const add = (state, kind, text, where) => {
    const box = boxOf(state);
    if (box && text) badges.push(badge(kind, text, ...where(box)));
  };
  const topRight = (box) => [box.x + box.width + 6, box.y - 2];
  for (const clock of machine.clocks) {
    const left = Object.values(clock.timers);
    add(clock.state, 'timer', left.length ? `${number(Math.min(...left))} left` : '', topRight);
  }
  machine.counts.forEach((count, i) => add(machine.active[i], 'count', number(count), topRight));
  for (const state of machine.counts.length ? [] : machine.active.filter((each) => folded.has(each))) {
    const inside = machine.active.filter((each) => ancestors(outline, each).includes(state));
    const text = inside.map((each) => outline.states[each].label).join(' › ');
    add(state, 'inside', text, (box) => [box.x + box.width + 6, box.y + box.height + 2]);
  }
  for (const state of machine.active.filter((each) => !folded.has(each))) {
    const text = runningLeaves(machine, outline, state).map((step) => `▶ ${step.text}`).join(' ');
    add(state, 'step', text, (box) => [box.x + box.width + 6, box.y + box.height + 2]);
  }
  stops.forEach((state) => add(state, 'stop', ' ', (box) => [box.x + 7, box.y]));
  return badges;
}

/** Lights arrows and labels, and returns a badge with the count of each label that has heat. */
function lightTransitions(machine, stops) {
  const most = Math.max(1, ...machine.heat);
  const badges = new Map();
  for (const node of sheet.querySelectorAll('[data-transitions]')) {
    const own = transitionsOf(node);
    const times = own.reduce((sum, each) => sum + (machine.heat[each] ?? 0), 0);
    for (const [name, list] of Object.entries({ taken: machine.taken, pointed: [...pointed, session.row], breaks: stops })) {
      node.classList.toggle(name, own.some((each) => list.includes(each)));
    }
    node.classList.toggle('used', times > 0);
    if (times > 0) node.style.setProperty('--heat', Math.min(1, Math.log(times) / Math.log(most + 1)));
    if (times > 0 && node.matches('.label')) {
      const { e: x, f: y } = node.parentNode.transform.baseVal[0].matrix;
      const text = number(times);
      const box = node.getBBox();
      const right = x + box.x + box.width + text.length * 6.1 + 13;
      badges.set(node.dataset.transitions, badge('times', text, right, y + box.y + box.height / 2));
    }
  }
  return badges.values();
}

/** Marks the draft's problems, and returns their badges and the selected state's handles. */
function editorBadges(draft, selected) {
  const badges = [];
  for (const node of sheet.querySelectorAll('.box[data-state], [data-transitions]')) {
    const isBox = node.matches('.box');
    const own = draft.problems.filter(({ state, row }) => (isBox ? `${state}` === node.dataset.state : transitionsOf(node).includes(row)));
    const worst = own.some(({ error }) => error) ? 'error' : own.length ? 'warning' : '';
    ['error', 'warning'].forEach((each) => node.classList.toggle(each, each === worst));
    const box = isBox && worst && boxOf(node.dataset.state);
    if (box) badges.push(badge(worst, '!', box.x + 9, box.y + box.height));
  }
  const box = session.row === null && !draft.locked && boxOf(selected);
  if (!box) return badges;
  for (const [kind, sign, right] of [['row', '→', box.x + box.width + 10], ['move', '✥', box.x + 6]]) {
    badges.push(badge('handle', sign, right, box.y + 14));
    badges.at(-1).dataset.handle = kind;
  }
  return badges;
}

function follow(machine) {
  const innermost = machine.active.findLast(boxOf);
  if (byId('follow').checked && !machine.counts.length && innermost !== undefined && followed !== `${innermost}`) {
    camera.reveal(boxOf(innermost), followed !== '');
  }
  followed = `${innermost}`;
}

onDraw(({ machine: real, breakpoints }, running) => {
  const { draft } = session;
  const [machine, chart] = draft ? [project(real, running, draft), draft.chart] : [real, running];
  const absent = real?.running === false ? 'not running, or not followed, at this tick' : '';
  byId('machine-name').hidden = Boolean(draft);
  setText(byId('machine-name'), real?.name ?? 'No machine is running');
  setText(byId('machine-note'), draft ? '' : absent);
  byId('unfold-all').hidden = !chart?.folded.size;
  sheet.hidden = !chart;
  if (!chart) return;
  if (mounted.chart !== chart || mounted.svg !== chart.svg) mount(chart, machine);
  const stops = (entry, subjects) => breakpoints
    .filter((stop) => stop.machine === machine.name && stop.entry === entry)
    .map((stop) => subjects.indexOf(stop.subject));
  const selected = session.row === null ? indexOfState(chart, session.selected) : -1;
  const svg = sheet.firstChild;
  svg.classList.toggle('stopped', !machine.running);
  svg.classList.toggle('heated', machine.heat.length > 0);
  for (const node of svg.querySelectorAll('[data-state]')) {
    const state = Number(node.dataset.state);
    node.classList.toggle('active', machine.active.includes(state));
    node.classList.toggle('selected', state === selected);
  }
  svg.lastChild.replaceChildren(
    ...stateBadges(machine, chart, stops(true, chart.outline.states.map(({ name }) => name))),
    ...lightTransitions(machine, stops(false, chart.outline.transitions.map(({ text }) => text))),
    ...draft ? editorBadges(draft, selected) : [],
  );
  follow(machine);
  if (draft && revealed !== session.selected && boxOf(selected)) camera.reveal(boxOf(selected));
  revealed = session.selected;
});

byId('stage').addEventListener('click', (click) => {
  const { target } = click;
  const chart = session.draft?.chart ?? session.chart;
  const [box, wire] = [target.closest('[data-state]'), target.closest('[data-transitions]')];
  if (!chart || camera.isDrag(click) || !(box || wire || (session.draft && !target.closest('.handle')))) return;
  const transition = wire && chart.outline.transitions[transitionsOf(wire)[0]];
  session.row = session.draft && transition ? transitionsOf(wire)[0] : null;
  session.selected = chart.outline.states[box ? box.dataset.state : transition?.sources[0]]?.name ?? null;
  if (target.closest('.fold') && !session.draft) toggleFold(selectedState());
  draw();
});

sheet.addEventListener('dblclick', ({ target }) => {
  if (target.closest('[data-state]') && !target.closest('.fold') && !session.draft) toggleFold(selectedState());
});

sheet.addEventListener('pointerover', ({ target }) => {
  const wire = target.closest('[data-transitions]');
  if (wire) {
    point(transitionsOf(wire));
    wire.addEventListener('pointerleave', () => point([]), { once: true });
  }
});

byId('unfold-all').onclick = () => {
  session.chart.folded.clear();
  refresh();
};
byId('follow').onchange = () => {
  followed = 'none';
  draw();
};
byId('heat').onchange = refresh;

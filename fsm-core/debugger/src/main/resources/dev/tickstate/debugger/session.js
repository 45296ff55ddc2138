// What the user has chosen, and the game's latest answer. Every panel draws from these.
import { get, oneAtATime, post } from './api.js';
import { byId } from './dom.js';

/** A chart opens with as many levels unfolded as show no more states than this. */
const STATES_AT_A_GLANCE = 32;

export const session = {
  /** The machine chosen, or null to show the game's first. */
  machine: null,
  /** The tick shown, or null for the latest. */
  at: null,
  view: null,
  /** The outline, SVG, folds and selection of the machine shown. */
  chart: null,
  /** Why the last move in time ended where it did. */
  cause: '',
};

const charts = new Map();
const panels = [];

export const onDraw = (panel) => panels.push(panel);

export function draw() {
  if (session.view) panels.forEach((panel) => panel(session.view, session.chart));
}

/** Returns the parameters that name what is shown. */
export const shown = () => ({
  machine: session.view?.machine?.key,
  at: session.at,
  member: byId('member').value.trim(),
});

export const chartOf = (key) => charts.get(key);

function firstFolds(outline) {
  const depths = outline.states.map((_, state) => ancestors(outline, state).length);
  let deepest = Math.max(...depths);
  while (deepest > 0 && depths.filter((depth) => depth <= deepest).length > STATES_AT_A_GLANCE) deepest--;
  return new Set([...depths.keys()].filter((i) => depths[i] >= deepest && outline.states[i].regions.length));
}

async function loadChart(key) {
  if (!charts.has(key)) {
    const { outline, svg } = await get('chart', { machine: key });
    charts.set(key, { key, outline, svg, folded: firstFolds(outline), drawnFolds: '', selected: null });
  }
  const chart = charts.get(key);
  const folds = [...chart.folded].join();
  if (folds !== chart.drawnFolds) {
    chart.svg = (await get('chart', { machine: key, folded: folds })).svg;
    chart.drawnFolds = folds;
  }
  return chart;
}

export const refresh = oneAtATime(async () => {
  const view = await get('view', {
    ...shown(),
    machine: session.machine,
    heat: byId('heat').checked,
    log: [...document.querySelectorAll('[name=log]:checked')].map((box) => box.value),
  });
  if (view.replay && session.at === null) {
    goTo(0);
    return;
  }
  session.chart = view.machine ? await loadChart(view.machine.key) : null;
  // A breakpoint in another machine is named from that machine's chart, if it is still known.
  const unnamed = new Set(view.breakpoints.map((stop) => stop.key).filter((key) => !charts.has(key)));
  await Promise.allSettled([...unnamed].map(loadChart));
  session.view = view;
  draw();
});

export function goTo(tick, cause = '') {
  session.at = tick;
  session.cause = cause;
  return refresh();
}

export function showMachine(key) {
  session.machine = key;
  byId('member').value = '';
  return refresh();
}

export async function command(name, parameters) {
  const answer = await post(name, parameters);
  await refresh();
  return answer;
}

/** Goes to the nearest tick at which something happened, or says that there is none. */
export async function jump(forwards, what, missing) {
  const found = await get('search', { ...shown(), ...what, forwards });
  return 'tick' in found ? goTo(found.tick, found.cause) : goTo(session.at, missing);
}

/** Returns the states around one, innermost first. */
export function ancestors(outline, state) {
  const parent = outline.states[state].parent;
  return parent < 0 ? [] : [parent, ...ancestors(outline, parent)];
}

export function toggleFold(state) {
  const { folded, outline } = session.chart;
  if (!folded.delete(state) && outline.states[state].regions.length) folded.add(state);
  return refresh();
}

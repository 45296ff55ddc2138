// What the user has chosen, and the game's latest answer. Every panel draws from these.
import { get, oneAtATime, post } from './api.js';
import { byId } from './dom.js';

/** A chart opens with as many levels unfolded as show no more states than this. */
const STATES_AT_A_GLANCE = 32;

export const LOG_LINES = 120;

/** The choices that a reload keeps. Each game has its own, since the token is in this address. */
const KEPT = ['machine', 'at', 'selected', 'file'];
const STORE = import.meta.url;

export const session = {
  /** The name of the machine chosen, or null to show the game's first. */
  machine: null,
  /** The tick shown, or null for the latest. */
  at: null,
  /** The name of the state selected. */
  selected: null,
  /** The chart file that is being edited, or null. */
  file: null,
  ...JSON.parse(sessionStorage.getItem(STORE)),
  connected: false,
  view: null,
  /** The outline, SVG and folds of the machine shown. */
  chart: null,
  /** What the editor knows of its file, and the index of the selected row in it. */
  draft: null,
  row: null,
  /** Why the last move in time ended where it did: a text, and perhaps the machine that it names. */
  cause: null,
  logLines: LOG_LINES,
};

const charts = new Map();
const panels = [];
let viewIsPast = false;

export const onDraw = (panel) => panels.push(panel);

export function draw() {
  sessionStorage.setItem(STORE, JSON.stringify(session, KEPT));
  document.body.classList.toggle('editing', Boolean(session.draft));
  // An earlier tick must not pass for the present, whose view is still on its way.
  if (viewIsPast && session.at === null) return;
  if (session.view && session.connected) panels.forEach((panel) => panel(session.view, session.chart));
}

/** Returns the parameters that name what is shown. */
export const shown = () => ({ machine: session.view?.machine?.name, at: session.at });

export const isRecording = (view) => view.status === 'RECORDING';

export const indexOfState = (chart, name) => chart?.outline.states.findIndex((state) => state.name === name) ?? -1;

/** Returns the place of the selected state in the chart shown, or -1. */
export const selectedState = () => indexOfState(session.chart, session.selected);

function firstFolds(outline) {
  const depths = outline.states.map((_, state) => ancestors(outline, state).length);
  let deepest = Math.max(...depths);
  while (deepest > 0 && depths.filter((depth) => depth <= deepest).length > STATES_AT_A_GLANCE) deepest--;
  return new Set([...depths.keys()].filter((i) => depths[i] >= deepest && outline.states[i].regions.length));
}

async function loadChart(id) {
  if (!charts.has(id)) {
    const { outline, svg } = await get('chart', { id });
    charts.set(id, { outline, svg, folded: firstFolds(outline), drawnFolds: '' });
  }
  const chart = charts.get(id);
  const folds = [...chart.folded].join();
  if (folds !== chart.drawnFolds) {
    chart.svg = (await get('chart', { id, folded: folds })).svg;
    chart.drawnFolds = folds;
  }
  return chart;
}

export const refresh = oneAtATime(async () => {
  const { at } = session;
  const view = await get('view', {
    at,
    machine: session.machine,
    heat: byId('heat').checked,
    lines: session.logLines,
    hide: [...document.querySelectorAll('[name=log]:not(:checked)')].map((box) => box.value),
  });
  if (isRecording(view) && session.at === null) {
    goTo(0);
    return;
  }
  session.chart = view.machine ? await loadChart(view.machine.chart) : null;
  session.view = view;
  viewIsPast = at !== null;
  draw();
});

export function goTo(tick, cause = null) {
  session.at = tick;
  session.cause = cause;
  return refresh();
}

export function showMachine(name) {
  session.machine = name;
  session.logLines = LOG_LINES;
  return refresh();
}

export async function followMember(crowd, member) {
  await showMachine(await post('follow', { machine: crowd, member, on: true }));
}

export async function command(name, parameters) {
  try {
    return await post(name, parameters);
  } finally {
    await refresh();
  }
}

/** Goes to the nearest tick at which something happened, or says that there is none. */
export async function jump(forwards, what, missing) {
  const found = await get('search', { ...shown(), ...what, forwards });
  const words = session.view.first > 0 && !forwards ? `${missing} is kept` : missing;
  return 'tick' in found ? goTo(found.tick, found.hit) : goTo(session.at, { text: words });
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

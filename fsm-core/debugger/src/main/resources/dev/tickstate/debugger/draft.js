// The chart file that is being edited: its latest state, and the changes sent for it.
import { post } from './api.js';
import { byId } from './dom.js';
import { draw, onDraw, refresh, session } from './session.js';

/** The file may be changed elsewhere at any time, and nothing announces that. */
const LOOK_AGAIN_AFTER = 400;

let queue = Promise.resolve();
let waiting = 0;

function take(answer) {
  if (answer.file !== session.file || answer.stamp === session.draft?.stamp) return;
  const old = session.draft?.chart;
  const chart = old?.svg === answer.svg ? Object.assign(old, { outline: answer.outline })
    : { outline: answer.outline, svg: answer.svg, folded: new Set() };
  session.draft = { ...answer, chart };
  if (session.row >= answer.rows.length) session.row = null;
}

/**
 * Sends a change once those before it are done. Its parameters come from a function of the draft as
 * it is by then, so two quick changes of one row both count.
 */
export function edit(op, parameters = () => ({}), afterwards = () => {}) {
  const file = session.file;
  waiting++;
  const done = queue.then(async () => {
    if (file === null || file !== session.file) return;
    const { version, stamp } = session.draft ?? {};
    const answer = await post('edit', {}, { op, file, version, stamp, ...parameters(session.draft) });
    take(answer);
    afterwards(session.draft);
    if (op !== 'look' || answer.stamp !== stamp) draw();
  }).finally(() => waiting--);
  queue = done.catch(() => {});
  return done.catch((refusal) => {
    // A copy has the form rebuilt, so that it does not go on showing the value that was refused.
    if (op !== 'look') session.draft &&= { ...session.draft };
    draw();
    throw refusal;
  });
}

/** The keys of the format may be written in any letter case. */
export const lowerKeys = (value) => (value?.constructor === Object
  ? Object.fromEntries(Object.entries(value).map(([key, each]) => [key.toLowerCase(), each])) : {});

export const listOf = (value) => [value ?? []].flat().filter((each) => each !== '');

/** Whether the file takes no change for now. */
export const isFrozen = ({ locked, clashes, leftOver }) => Boolean(locked) || clashes.length > 0 || leftOver;

export const stateNamed = (draft, name) => draft.states.find((state) => state.name === name);

/** Changes one key of a state or, if the name is empty, of the file. An empty result removes it. */
export function change(state, key, update, afterwards) {
  return edit('set', (draft) => {
    const owner = lowerKeys(state ? stateNamed(draft, state)?.properties : draft.properties);
    return { state, key, value: JSON.stringify(update(owner[key]) ?? '') };
  }, afterwards);
}

export const changeRows = (update, afterwards) => change('', 'rows', (rows) => update(listOf(rows)), afterwards);

export function select(state, row = null) {
  [session.selected, session.row] = [state, row];
  draw();
}

/** A new row waits a while, because one with no trigger would fire at once in the running game. */
export function addRow(from, to) {
  const passing = (draft) => !['STATE', 'FINAL'].includes(draft.outline.states.find(({ name }) => name === from).kind);
  return changeRows(
    (rows) => [...rows, { from, ...passing(session.draft) ? {} : { after: '60' }, ...to ? { to } : { stay: 'true' } }],
    (draft) => select(from, draft.rows.length - 1),
  );
}

export function addState(parent, region) {
  let name;
  return edit('add', (draft) => {
    for (let number = 1; !name || stateNamed(draft, name); number++) name = `state${number}`;
    return { name, parent, region };
  }, () => {
    select(name);
    document.querySelector('#form [data-field=name]')?.select();
    document.querySelector('#form [data-field=name]')?.focus();
  });
}

/** Opens a file, or with null leaves the editor. */
export async function openFile(file) {
  [session.file, session.draft, session.row] = [file, null, null];
  if (file !== null) {
    session.at = null;
    const runs = ({ files }) => files.includes(file);
    const { machines, machine } = session.view;
    session.machine = (machines.find((each) => runs(each) && each.name === machine?.name) ?? machines.find(runs) ?? machine)?.name;
    await edit('look');
  }
  await refresh();
}

onDraw(({ editor }) => {
  const wanted = editor?.files.includes(session.file) ? session.file : editor?.alone ? editor.files[0] : null;
  if (wanted !== session.file) openFile(wanted);
});

setInterval(() => session.connected && !waiting && !byId('text-dialog').open && edit('look'), LOOK_AGAIN_AFTER);

// The editor's forms: of the selected row, the selected state, or else the whole file.
import { point } from './chart.js';
import { byId, element } from './dom.js';
import { addRow, addState, change, changeRows, edit, isFrozen, listOf, lowerKeys, select, stateNamed } from './draft.js';
import {
  button, choice, heading, labelled, listField, moved, movers, pairFields, rebuild, swapKey, textField, withKey,
} from './fields.js';
import { ancestors, draw, onDraw, session } from './session.js';
import { taskFields } from './steps.js';

const KINDS = ['state', 'final', 'choice', 'fork', 'join', 'entry_point', 'exit_point', 'shallow_history', 'deep_history'];
const ROW_KEYS = ['from', 'join', 'on', 'after', 'every', 'outcome', 'when', 'as_soon_as', 'while_in', 'weight', 'score', 'run', 'send', 'local', 'to', 'stay'];

/** What each trigger is called, and the value with which it begins. */
const TRIGGERS = { on: ['on event', 'go'], after: ['after', '60'], every: ['every', '60'], outcome: ['on outcome', 'success'] };

const form = byId('form');
let built = {};
let pressed = false;

function wordsOf({ words, properties, states }) {
  const { constants, tasks, events, rows } = lowerKeys(properties);
  const amounts = [...Object.keys(constants ?? {}), ...words.numbers];
  const named = [...listOf(rows), ...states.flatMap((state) => listOf(lowerKeys(state.properties).timers))]
    .map(lowerKeys).flatMap(({ on, send }) => [...listOf(on), ...listOf(send)]);
  return {
    amounts,
    actions: words.actions,
    locks: [...words.conditions, ...amounts],
    steps: [...Object.keys(tasks ?? {}), ...words.tasks, ...words.actions, ...words.conditions],
    events: [...listOf(events), ...words.events, ...named],
    states: states.map(({ name }) => name),
  };
}

function rowList({ outline }, indices) {
  return indices.map((row, i) => {
    const { text, label, sources } = outline.transitions[row];
    const open = Object.assign(element('button', 'row', element('span', '', text), element('span', 'hint', label)), {
      onclick: () => select(outline.states[sources[0]]?.name ?? null, row),
      onpointerenter: () => point([row]),
      onpointerleave: () => point([]),
    });
    return element('div', 'line listed', open, ...movers(`row/${i}`, i, indices.length, (by) => changeRows((rows) => moved(rows, row, indices[i + by]))));
  });
}

function rowForm(draft, index, { words }) {
  const row = lowerKeys(listOf(lowerKeys(draft.properties).rows)[index]);
  const update = (how) => changeRows((rows) => rows.with(index, how(rows[index])));
  const set = (key) => (value) => update((latest) => withKey(latest, key, value, ROW_KEYS));
  const text = (key, names, hint) => textField(key, `${row[key] ?? ''}`, set(key), { names, hint });
  const list = (key, names, hint) => listField(key, row[key], set(key), { names, hint });
  const trigger = Object.keys(TRIGGERS).find((key) => key in row) ?? '';
  const setTrigger = (wanted) => update((latest) => {
    const timed = [trigger, wanted].every((key) => ['after', 'every'].includes(key));
    if (trigger && wanted) return swapKey(latest, trigger, wanted, timed ? row[trigger] : TRIGGERS[wanted][1]);
    return withKey(latest, trigger || wanted, TRIGGERS[wanted]?.[1] ?? '', ROW_KEYS);
  });
  const setTarget = (to) => update((latest) => withKey(withKey(latest, 'to', to, ROW_KEYS), 'stay', to ? '' : 'true', ROW_KEYS));
  const { sources, targets } = draft.outline.transitions[index];
  const inward = targets.some((target) => ancestors(draft.outline, target).some((outer) => sources.includes(outer)));
  const fromChoice = sources.some((state) => draft.outline.states[state].kind === 'CHOICE');
  const triggerValue = {
    on: () => list('on', words.events),
    outcome: () => choice('outcome', row.outcome, ['success', 'failure', 'done'].map((each) => [each, each]), set('outcome')),
    '': () => '',
  }[trigger] ?? (() => text(trigger, words.amounts, 'ticks, or 10..20'));
  return [
    heading(`Row ${index + 1}`, button('delete', 'Delete', () => changeRows((rows) => rows.toSpliced(index, 1), () => select(session.selected)))),
    'join' in row ? labelled('join', list('join', words.states)) : labelled('from', list('from', words.states)),
    labelled('to', listField('to', row.to, setTarget, { names: words.states, hint: 'stays where it is' })),
    labelled('trigger', choice('trigger', trigger, [['', 'none: when it holds'], ...Object.entries(TRIGGERS).map(([key, [name]]) => [key, name])], setTrigger), triggerValue()),
    labelled('when', text('when', words.locks, 'always')),
    (trigger === 'after' || 'as_soon_as' in row) && labelled('as soon as', text('as_soon_as', words.locks, 'no waiting')),
    labelled('while in', list('while_in', words.states, 'any state')),
    ...['weight', 'score'].filter((key) => fromChoice || key in row).map((key) => labelled(key, text(key, words.amounts))),
    labelled('run', list('run', words.actions)),
    labelled('send', list('send', words.events)),
    (inward || 'local' in row) && labelled('its source', choice('local', row.local ?? '', [['', 'is left and entered again'], ['true', 'stays active']], set('local'))),
  ];
}

/** Returns each list of states that a state could be moved to. */
function homes({ states, outline }, index) {
  const regionsOf = (parent) => [...new Set(states.filter((_, i) => outline.states[i].parent === parent).map(({ region }) => region))];
  const parents = [...states.keys()].filter((i) => i !== index && outline.states[i].kind === 'STATE' && !ancestors(outline, i).includes(index));
  return [-1, ...parents].flatMap((parent) => (regionsOf(parent).length ? regionsOf(parent) : ['']).map((region) => [
    JSON.stringify({ parent: states[parent]?.name ?? '', region }),
    [states[parent]?.name ?? 'the top level', region].filter(Boolean).join(' › '),
  ]));
}

function timerFields(name, timers, words) {
  const update = (how) => change(name, 'timers', (all) => how(listOf(all)));
  return listOf(timers).map(lowerKeys).map((timer, i) => {
    const kind = 'every' in timer ? 'every' : 'after';
    const set = (key) => (value) => update((all) => all.with(i, withKey(all[i], key, value)));
    return element(
      'div',
      'line',
      choice(`timer/${i}/kind`, kind, [['after', 'after'], ['every', 'every']], (wanted) => update((all) => all.with(i, swapKey(all[i], kind, wanted, timer[kind]))), 'Once or repeated'),
      textField(`timer/${i}/ticks`, timer[kind] ?? '', set(kind), { names: words.amounts, label: 'Ticks' }),
      element('span', 'hint', 'send'),
      textField(`timer/${i}/send`, timer.send ?? '', set('send'), { names: words.events, label: 'Event' }),
      button(`timer/${i}/remove`, '×', () => update((all) => all.toSpliced(i, 1)), 'Delete the timer'),
    );
  });
}

function newRegion({ states }) {
  let number = 1;
  while (states.some(({ region }) => region === `region${number}`)) number++;
  return `region${number}`;
}

function stateForm(draft, name, context) {
  const { words } = context;
  const index = words.states.indexOf(name);
  const { parent, initial, kind, regions } = draft.outline.states[index];
  const properties = lowerKeys(draft.states[index].properties);
  const set = (key) => (value) => change(name, key, () => value);
  const list = (key, names) => labelled(key, listField(key, properties[key], set(key), { names }));
  const rename = (wanted) => edit('rename', () => ({ state: name, name: wanted }), () => {
    if (session.selected === name) session.selected = wanted.normalize();
    built.subject = subjectNow();
  });
  const home = JSON.stringify({ parent: draft.states[parent]?.name ?? '', region: draft.states[index].region });
  const rows = [...draft.rows.keys()].filter((i) => draft.outline.transitions[i].sources.includes(index));
  const plain = kind === 'STATE';
  const mountable = plain && !regions.length && typeof (properties.mount ?? '') === 'string';
  return [
    heading('State', button('initial', 'Make initial', () => edit('initial', () => ({ state: name })), 'Enter it before its siblings', initial),
      button('delete', 'Delete', () => edit('delete', () => ({ state: name })), 'Delete it, with its rows')),
    labelled('name', textField('name', name, rename)),
    labelled('kind', choice('kind', kind.toLowerCase(), KINDS.map((each) => [each, each.replace('_', ' ')]), (wanted) => set('kind')(wanted === 'state' ? '' : wanted))),
    labelled('inside', choice('inside', home, homes(draft, index), (wanted) => edit('move', () => ({ state: name, ...JSON.parse(wanted) })))),
    ...['entry', 'tick', 'exit'].filter((key) => plain || key in properties || (kind === 'FINAL' && key === 'entry')).map((key) => list(key, words.actions)),
    (plain || 'defer' in properties) && list('defer', words.events),
    mountable && labelled('mount', textField('mount', properties.mount ?? '', set('mount'), { names: words.charts, hint: 'another file' })),
    ...properties.mount ? pairFields('with', properties.with, (how) => change(name, 'with', how), 'constant') : [],
    ...timerFields(name, properties.timers, words),
    plain && element(
      'div',
      'line',
      button('add-child', 'Add child', () => addState(name, '')),
      button('add-region', 'Add region', () => addState(name, newRegion(draft)), 'Add a region, which is active beside its other children'),
      button('add-timer', 'Add timer', () => change(name, 'timers', (all) => [...listOf(all), { after: '60', send: words.events[0] ?? 'go' }])),
    ),
    heading('Rows, in the order tried', button('add-row', 'Add row', () => addRow(name, ''))),
    ...rowList(draft, rows),
    ...plain || properties.does ? [heading('Task'), ...taskFields('does', properties.does, (how) => change(name, 'does', how), context)] : [],
  ];
}

function fileForm(draft, context) {
  const { constants, tasks } = lowerKeys(draft.properties);
  const setTask = (name) => (how) => change('', 'tasks', (all) => Object.fromEntries(
    Object.entries({ ...all, [name]: how(all[name]) }).filter(([, task]) => task !== '')));
  return [
    element('p', 'hint', 'Click a state or an arrow to change it. Drag a selected state’s → to another to draw a row, or its ✥ to regroup it.'),
    heading('Constants'),
    ...pairFields('constants', constants, (how) => change('', 'constants', how), 'constant'),
    heading('Rows, in the order tried'),
    ...rowList(draft, [...draft.rows.keys()]),
    ...Object.entries(tasks?.constructor === Object ? tasks : {})
      .flatMap(([name, task]) => [heading(`Task ${name}`), ...taskFields(`tasks/${name}`, task, setTask(name), context)]),
  ];
}

const subjectNow = () => JSON.stringify([session.file, session.row ?? session.selected]);

function build(draft, files) {
  const charts = files.filter((file) => file !== draft.file).map((file) => file.replace(/\.[^.]*$/, ''));
  const context = { words: { ...wordsOf(draft), charts }, redraw: () => show(draft, files) };
  if (!draft.readable) return [element('p', 'hint', 'The file is not valid YAML. Mend it under Text.')];
  if (session.row !== null) return rowForm(draft, session.row, context);
  return stateNamed(draft, session.selected) ? stateForm(draft, session.selected, context) : fileForm(draft, context);
}

function show(draft, files) {
  const subject = subjectNow();
  rebuild(form, build(draft, files), subject === built.subject);
  form.disabled = isFrozen(draft);
  built = { subject, draft };
}

onDraw(({ editor }) => {
  // A form that was rebuilt between a press and its release would lose the click.
  if (!session.draft || !editor || pressed) return;
  if (built.draft !== session.draft || built.subject !== subjectNow()) show(session.draft, editor.files);
});

form.addEventListener('pointerdown', ({ target }) => (pressed = !target.matches('select')));
byId('completions').addEventListener('pointerdown', () => (pressed = true));
for (const end of ['pointerup', 'pointercancel']) {
  addEventListener(end, () => setTimeout(() => {
    pressed = false;
    draw();
  }));
}

// The form of a task: its steps as an indented list.
import { element } from './dom.js';
import { listOf, lowerKeys } from './draft.js';
import { button, choice, labelled, listField, moved, movers, swapKey, textField, withKey } from './fields.js';

const LISTS = ['sequence', 'selector', 'priority', 'parallel', 'race', 'by_weight', 'by_score', 'shuffled_sequence', 'shuffled_selector'];
const WRAPPERS = ['repeat', 'invert', 'always_succeed', 'always_fail', 'until_success', 'until_failure'];

/** The steps that hold no others, each with the words that it takes. */
const LEAVES = { task: 'steps', pause: 'amounts', wait_until: 'locks', wait_for: 'events', send: 'events', action: 'actions', condition: 'locks' };
const KINDS = [...Object.keys(LEAVES), ...LISTS, ...WRAPPERS];
const OPTIONS = { when: 'locks', weight: 'amounts', score: 'amounts', times: 'amounts', timeout: 'amounts', cooldown: 'amounts', start: 'actions', cancel: 'actions' };

/** The steps whose empty options are shown too. */
const opened = new Set();

/** Returns a step in its long form: a word is a task, and a list is a sequence. */
function mappingOf(step) {
  if (Array.isArray(step)) return { sequence: step };
  return typeof step === 'string' ? { task: step } : lowerKeys(step);
}

const kindOf = (step) => Object.keys(mappingOf(step)).find((key) => KINDS.includes(key)) ?? 'task';

const bodyOf = (step) => mappingOf(step)[kindOf(step)] ?? '';

/** Changes a step through its long form, and keeps the short form where that still says it all. */
function through(step, update) {
  const mapping = update(mappingOf(step));
  const [only, ...more] = Object.keys(mapping);
  const short = !more.length && (only === 'task' || (only === 'sequence' && Array.isArray(step)));
  return short ? mapping[only] : mapping;
}

function withBody(step, body, kind = kindOf(step)) {
  return through(step, (mapping) => swapKey({ ...mapping, [kindOf(step)]: body }, kindOf(step), kind, body));
}

/** Changes a step's kind. A kind that holds steps takes in what was there. */
function asKind(step, kind) {
  const [old, body] = [kindOf(step), bodyOf(step)];
  const inner = old !== 'task' && old in LEAVES ? { [old]: body } : body;
  if (LISTS.includes(kind)) return withBody(step, listOf(inner), kind);
  if (WRAPPERS.includes(kind)) return withBody(step, LISTS.includes(old) && old !== 'sequence' ? { [old]: body } : inner, kind);
  return withBody(step, kind === 'pause' ? '30' : typeof body === 'string' && old !== 'pause' ? body : '', kind);
}

/** Makes a step of what was typed: a name, or a kind with perhaps its argument. */
function stepOf(text) {
  const [, kind, rest] = text.match(/^([^\s:]*)[\s:]*(.*)$/s);
  if (!KINDS.includes(kind)) return text;
  return { [kind]: LISTS.includes(kind) ? listOf(rest) : rest || (kind === 'pause' ? '30' : '') };
}

function adder(id, words, add) {
  const names = [...words.steps, ...KINDS.slice(1)];
  return element('div', 'line', textField(`${id}/new`, '', (text) => text && add(stepOf(text)), { names, hint: 'Add a step', label: 'Add a step' }));
}

function optionFields(id, step, update, words) {
  const mapping = mappingOf(step);
  return Object.entries(OPTIONS)
    .filter(([key]) => key in mapping || (opened.has(id) && (key !== 'times' || 'repeat' in mapping)))
    .map(([key, kind]) => labelled(key, (kind === 'actions' ? listField : textField)(
      `${id}/${key}`,
      mapping[key] ?? '',
      (value) => update((latest) => through(latest, (each) => withKey(each, key, value))),
      { names: words[kind], label: key },
    )));
}

function children(id, step, update, context) {
  const updateBody = (change) => update((latest) => withBody(latest, change(bodyOf(latest))));
  if (!LISTS.includes(kindOf(step))) return taskFields(`${id}/0`, bodyOf(step), updateBody, context);
  const list = listOf(bodyOf(step));
  const updateList = (change) => updateBody((body) => change(listOf(body)));
  return [
    ...list.map((child, i) => stepFields(
      `${id}/${i}`,
      child,
      (change) => updateList((latest) => latest.with(i, change(latest[i]))),
      context,
      [
        ...movers(`${id}/${i}`, i, list.length, (by) => updateList((latest) => moved(latest, i, i + by))),
        button(`${id}/${i}/remove`, '×', () => updateList((latest) => latest.toSpliced(i, 1)), 'Delete the step'),
      ],
    )),
    adder(id, context.words, (added) => updateList((latest) => [...latest, added])),
  ];
}

function stepFields(id, step, update, context, buttons) {
  const [kind, body] = [kindOf(step), bodyOf(step)];
  const leaf = kind in LEAVES && typeof body === 'string';
  const kinds = KINDS.map((each) => [each, each === 'task' ? 'do' : each.replace('_', ' ')]);
  const toggle = () => {
    if (!opened.delete(id)) opened.add(id);
    context.redraw();
  };
  return element(
    'div',
    leaf ? 'step leaf' : 'step',
    element(
      'div',
      'line',
      choice(`${id}/kind`, kind, kinds, (wanted) => update((latest) => asKind(latest, wanted)), 'Kind of step'),
      leaf ? textField(id, body, (text) => update((latest) => withBody(latest, text)), { names: context.words[LEAVES[kind]], label: kind }) : '',
      button(`${id}/options`, '⋯', toggle, 'Condition, weight, time limit and more'),
      ...buttons,
    ),
    element('div', 'inner', ...optionFields(id, step, update, context.words), ...leaf ? [] : children(id, step, update, context)),
  );
}

/** Returns the fields of a place that holds one task, or none. A second step makes it a sequence. */
export function taskFields(id, task, update, context) {
  if (!task) return [adder(id, context.words, (added) => update(() => added))];
  return [
    stepFields(id, task, update, context, [button(`${id}/remove`, '×', () => update(() => ''), 'Delete the step')]),
    ...kindOf(task) in LEAVES ? [adder(id, context.words, (added) => update((latest) => [latest, added]))] : [],
  ];
}

// The parts of the editor's forms. Each has an id, by which it keeps the focus when a form is rebuilt.
import { closeCompletions, complete } from './completion.js';
import { element } from './dom.js';
import { listOf, lowerKeys } from './draft.js';

let rebuilding = false;

function control(tag, id, label) {
  const made = element(tag, '');
  made.dataset.field = id;
  made.setAttribute('aria-label', label);
  return made;
}

/** Makes a field that reports its text on Enter, or when it is left. */
export function textField(id, value, commit, { names = [], hint = '', label = id } = {}) {
  const field = Object.assign(control('input', id, label), {
    value, defaultValue: value, placeholder: hint, autocomplete: 'off', spellcheck: false,
  });
  const report = () => {
    if (rebuilding || field.value === field.defaultValue) return;
    field.defaultValue = field.value;
    commit(field.value.trim());
  };
  complete(field, names, report);
  field.addEventListener('blur', report);
  field.addEventListener('keydown', ({ key }) => {
    if (key === 'Enter') report();
    if (key === 'Escape') field.value = field.defaultValue;
  });
  return field;
}

/** Splits at the commas that are outside brackets and quotes. */
function split(text, names) {
  const items = names.includes(text) ? [text] : text.match(/(?:\((?:"[^"]*"|'[^']*'|[^)])*\)?|[^,(])+/g) ?? [];
  return items.map((item) => item.trim()).filter(Boolean);
}

/** Makes a field for one name or several. */
export function listField(id, value, commit, options = {}) {
  return textField(id, listOf(value).join(', '), (text) => {
    const items = split(text, options.names ?? []);
    return commit(items.length > 1 || (Array.isArray(value) && items.length) ? items : items[0] ?? '');
  }, options);
}

export function choice(id, value, pairs, commit, label = id) {
  const select = control('select', id, label);
  const all = pairs.some(([each]) => each === value) ? pairs : [[value, value], ...pairs];
  select.append(...all.map(([each, text]) => new Option(text, each)));
  select.value = value;
  select.onchange = () => commit(select.value);
  return select;
}

export function button(id, text, action, title = text, disabled = false) {
  return Object.assign(control('button', id, title), {
    className: 'small', textContent: text, title, disabled, onclick: action,
  });
}

export const labelled = (text, ...controls) => element('div', 'field', element('span', '', text), element('div', 'line', ...controls));

export const heading = (text, ...buttons) => element('h4', '', element('span', '', text), ...buttons);

/** Returns the buttons that move an item of a list one place up or down. */
export const movers = (id, index, length, move) => [
  button(`${id}/up`, '↑', () => move(-1), 'Move up', index === 0),
  button(`${id}/down`, '↓', () => move(1), 'Move down', index === length - 1),
];

export const moved = (list, from, to) => list.toSpliced(from, 1).toSpliced(to, 0, list[from]);

/** Sets a key, or with an empty value removes it. A new key takes its place in the usual order. */
export function withKey(owner, key, value, order = []) {
  const pairs = Object.entries(lowerKeys(owner));
  const at = pairs.findIndex(([each]) => each === key);
  if (at >= 0) return Object.fromEntries(pairs.toSpliced(at, 1, ...value === '' ? [] : [[key, value]]));
  const later = pairs.findIndex(([each]) => order.indexOf(each) > order.indexOf(key));
  return Object.fromEntries(value === '' ? pairs : pairs.toSpliced(later < 0 ? pairs.length : later, 0, [key, value]));
}

/** Puts another key, with its value, in a key's place. */
export const swapKey = (owner, key, other, value) => Object.fromEntries(
  Object.entries(lowerKeys(owner)).map((pair) => (pair[0] === key ? [other, value] : pair)));

/** Returns the lines that edit names with their values, such as constants. */
export function pairFields(id, pairs, update, noun) {
  const set = (name, value) => update((all) => ({ ...all?.constructor === Object ? all : {}, [name]: value }));
  const remove = (name) => update((all) => Object.fromEntries(Object.entries(all).filter(([each]) => each !== name)));
  return [
    ...Object.entries(pairs?.constructor === Object ? pairs : {}).map(([name, value]) => labelled(
      name,
      textField(`${id}/${name}`, `${value}`, (text) => set(name, text), { label: name }),
      button(`${id}/${name}/remove`, '×', () => remove(name), `Delete ${name}`),
    )),
    element('div', 'line', textField(`${id}/new`, '', (text) => {
      const [, name, value] = text.match(/^([^\s=:]*)[\s=:]*(.*)$/s);
      return name && set(name, value || '0');
    }, { hint: `Add a ${noun}, as in reach = 50`, label: `Add a ${noun}` })),
  ];
}

/** Replaces a form's parts. The field that has the focus keeps it, with what was typed so far. */
export function rebuild(form, parts, sameSubject) {
  const old = sameSubject && form.contains(document.activeElement) ? document.activeElement : null;
  const typing = old?.matches('input:not([type=checkbox])') && old.value !== old.defaultValue;
  const range = [old?.selectionStart, old?.selectionEnd];
  rebuilding = true;
  closeCompletions();
  form.replaceChildren(...parts.filter(Boolean));
  rebuilding = false;
  const next = old && [...form.querySelectorAll('[data-field]')].find((each) => each.dataset.field === old.dataset.field);
  if (!next) return;
  if (typing) next.value = old.value;
  next.focus({ preventScroll: true });
  if (next.matches('input:not([type=checkbox])')) next.setSelectionRange(...range);
  if (typing) next.dispatchEvent(new Event('input'));
}

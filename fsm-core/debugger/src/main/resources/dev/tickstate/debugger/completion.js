// Offers names for the word that is being typed in a field.
import { byId, element } from './dom.js';

const list = byId('completions');
const BEFORE_WORD = /^.*[\s,()&|!<>=]/s;

let offered = [];
let chosen = -1;

/** What the offers are for. The choice among them outlives a rebuild of the form. */
let subject = '';

export function closeCompletions() {
  offered = [];
  list.hidden = true;
}

/** Splits the text before the caret. A name may hold spaces, so longer words are tried first. */
function wordIn(field, names) {
  const text = field.value.slice(0, field.selectionStart);
  const afterComma = text.slice(text.lastIndexOf(',') + 1).trimStart();
  const word = names.some((name) => name.startsWith(afterComma)) ? afterComma : text.replace(BEFORE_WORD, '');
  return [text.length - word.length, word];
}

function accept(field, { name, start }) {
  const rest = field.value.slice(field.selectionStart).match(/^[^\s,()&|!<>=]*/)[0];
  field.setRangeText(name, start, field.selectionStart + rest.length, 'end');
  subject = '';
  closeCompletions();
}

function show(field, names, commit, all) {
  const [start, word] = wordIn(field, names);
  const rank = (name) => name.toLowerCase().indexOf(word.toLowerCase());
  offered = [...new Set(names)]
    .filter((name) => (all ? name !== field.value : rank(name) >= 0 && name !== word))
    .sort((one, other) => (all ? 0 : (rank(one) > 0) - (rank(other) > 0)))
    .map((name) => ({ name, start }));
  const now = JSON.stringify([field.dataset.field, field.value, all]);
  if (now !== subject || all) chosen = -1;
  subject = now;
  list.replaceChildren(...offered.map((offer, i) => Object.assign(element('div', '', offer.name), {
    role: 'option',
    ariaSelected: i === chosen,
    onclick() {
      accept(field, offer);
      commit();
    },
  })));
  list.hidden = !offered.length;
  const { left, top, bottom, width } = field.getBoundingClientRect();
  const fitsBelow = bottom + list.offsetHeight < innerHeight;
  Object.assign(list.style, {
    left: `${left}px`, top: `${fitsBelow ? bottom + 2 : top - list.offsetHeight - 2}px`, minWidth: `${width}px`,
  });
}

/** Gives a field its completions. A click shows all names, and typing those that match. */
export function complete(field, names, commit) {
  field.addEventListener('input', () => show(field, names, commit, false));
  field.addEventListener('click', () => show(field, names, commit, true));
  field.addEventListener('blur', closeCompletions);
  field.addEventListener('keydown', (press) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[press.key];
    if (step && list.hidden) {
      show(field, names, commit, true);
    } else if (step) {
      chosen = (Math.max(chosen, step < 0 ? 0 : -1) + step + offered.length) % offered.length;
      [...list.children].forEach((option, i) => option.setAttribute('aria-selected', i === chosen));
      list.children[chosen].scrollIntoView({ block: 'nearest' });
    } else if (!list.hidden && chosen >= 0 && ['Enter', 'Tab'].includes(press.key)) {
      accept(field, offered[chosen]);
      if (press.key === 'Enter') return;
    } else {
      if (['Enter', 'Escape'].includes(press.key)) closeCompletions();
      return;
    }
    press.preventDefault();
  });
}

// The field must keep the focus while an offer is clicked.
list.onmousedown = (press) => press.preventDefault();

// Small helpers for the document. Everything from the game is set as text, never as markup.

export const byId = (id) => document.getElementById(id);

export const number = (value) => value.toLocaleString('en');

export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** Returns where a part of a chart was written, or nothing if that is not known. */
export const placeOf = (place) => (place ? `${place.file}:${place.line}` : '');

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** Makes an element of that many spans. */
export function row(tag, className, cells) {
  return element(tag, className, ...Array.from({ length: cells }, () => element('span', '')));
}

export function setCells(parent, ...texts) {
  texts.forEach((text, i) => setText(parent.children[i], text));
}

/** Shows a list in the rows that are there already, so that focus and clicks survive updates. */
export function showList(parent, items, create, update) {
  while (parent.children.length > items.length) parent.lastChild.remove();
  while (parent.children.length < items.length) parent.append(create());
  items.forEach((item, i) => update(parent.children[i], item));
}

/** Gives a select its options, as pairs of value and text. Returns whether they are new. */
export function setOptions(select, pairs) {
  const signature = JSON.stringify(pairs);
  if (select.dataset.options === signature) return false;
  const chosen = select.value;
  select.dataset.options = signature;
  select.replaceChildren(...pairs.map(([value, text]) => new Option(text, value)));
  if (pairs.some(([value]) => value === chosen)) select.value = chosen;
  return true;
}

let pressed = null;

/**
 * Sets what a row of a changing list does. A click does what the row stood for when the button went
 * down, and the second click of a double click does nothing, as the row may by then be another.
 */
export function onPick(button, action) {
  button.onpointerdown = () => {
    pressed = action;
  };
  button.onclick = ({ detail }) => {
    if (detail < 2) (detail ? pressed ?? action : action)();
    pressed = null;
  };
}

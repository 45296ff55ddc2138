// Small helpers for the document. Everything from the game is set as text, never as markup.

export const byId = (id) => document.getElementById(id);

export const number = (value) => value.toLocaleString('en');

export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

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

// Connects to the game, and adds the keys and warnings that all panels share.
import { listen } from './api.js';
import { panByKey } from './camera.js';
import { byId, element, number, setCells, showList } from './dom.js';
import './editor.js';
import './events.js';
import './find.js';
import { showNextMachine } from './lists.js';
import './members.js';
import './selection.js';
import { draw, onDraw, refresh, session } from './session.js';
import './timeline.js';
import { seek, showMode } from './transport.js';

const FAILURE_SHOWN_FOR = 6000;
const LOSS = 'No connection: the game has ended, or too many pages are open. What is shown may be out of date.'
  + ' A game that starts again has a new address.';

let failure = '';

/** The controls that are switched off because there is no game to ask. */
let idle = [];

function warn(warnings) {
  showList(byId('warnings'), warnings, () => element('p', '', element('a', ''), element('span', '')), (line, { text, step }) => {
    const link = line.firstChild;
    setCells(line, `Step ${number(step ?? 0)}`, text);
    link.hidden = (step ?? null) === null;
    link.href = `#${step}`;
    link.onclick = (click) => {
      click.preventDefault();
      seek(step);
    };
  });
}

function switchOff() {
  const controls = [...document.querySelectorAll('button, select, input')];
  idle.push(...controls.filter((each) => !each.disabled && !each.closest('dialog, #zoom')));
  idle.forEach((control) => (control.disabled = true));
}

/** Runs before the panels draw, so that each can still switch off its own controls. */
function switchOn() {
  idle.forEach((control) => (control.disabled = false));
  idle = [];
  session.connected = true;
  document.body.classList.remove('lost');
}

onDraw((view) => warn([...failure ? [{ text: failure }] : [], ...view.warnings]));

// Every request that fails ends here, so no panel needs its own report.
addEventListener('unhandledrejection', (rejection) => {
  rejection.preventDefault();
  const message = failure = rejection.reason.message;
  if (!document.body.matches('.lost')) warn([{ text: message }, ...session.view?.warnings ?? []]);
  setTimeout(() => {
    if (failure === message) failure = '';
    draw();
  }, FAILURE_SHOWN_FOR);
});

// A button that kept the focus after a click would take the next Space for itself.
addEventListener('click', ({ target, detail }) => {
  const button = target.closest('button, a');
  if (detail && button === document.activeElement && !button.closest('dialog')) button.blur();
});

const otherKeys = {
  '/': () => byId('find').focus(),
  '=': () => byId('zoom-in').click(),
  g: () => byId('tick').focus(),
  m: showNextMachine,
  t: () => byId('timeline').focus(),
};

addEventListener('keydown', (press) => {
  const { key, target } = press;
  const typing = target.matches('textarea, select, input:not([type=checkbox])');
  const pressing = key === ' ' && target.matches('button:not(.entry), input');
  // Some layouts type brackets with AltGr, which Windows reports as Ctrl and Alt together.
  const modified = press.metaKey || press.ctrlKey !== press.altKey;
  if (!session.connected || press.defaultPrevented || typing || pressing || modified || document.querySelector('dialog[open]')) return;
  const control = [...document.querySelectorAll('[data-key]')].find((each) => each.dataset.key === key);
  if (control) {
    if (control.checkVisibility()) control.click();
  } else if (key in otherKeys) {
    otherKeys[key]();
  } else if (!target.matches('body, #stage') || !panByKey(key)) {
    return;
  }
  press.preventDefault();
});

byId('show-help').onclick = () => byId('help').showModal();

switchOff();
listen(
  async (isOpen) => {
    await refresh();
    if (session.connected || !isOpen()) return;
    switchOn();
    draw();
  },
  () => {
    session.connected = false;
    document.body.classList.add('lost');
    switchOff();
    showMode('Disconnected');
    warn([{ text: LOSS }]);
  },
);

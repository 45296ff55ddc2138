// Connects to the game, and adds the keys and warnings that all panels share.
import { listen } from './api.js';
import { panByKey } from './camera.js';
import { byId, setText } from './dom.js';
import './events.js';
import './find.js';
import { showNextMachine } from './lists.js';
import './selection.js';
import { draw, onDraw, refresh, session } from './session.js';
import './timeline.js';
import { showMode } from './transport.js';

const FAILURE_SHOWN_FOR = 6000;

let connected = false;
let failure = '';

function warn(text) {
  setText(byId('warning'), text);
  byId('warning').hidden = !text;
}

function showLoss() {
  showMode('Disconnected');
  warn('No connection: the game has ended, or too many pages are open. A game that starts again has a new address.');
}

onDraw((view) => (connected ? warn(failure || view.warning) : showLoss()));

// Every request that fails ends here, so no panel needs its own report.
addEventListener('unhandledrejection', (rejection) => {
  rejection.preventDefault();
  const message = failure = rejection.reason.message;
  if (connected) warn(message);
  setTimeout(() => {
    if (failure === message) failure = '';
    draw();
  }, FAILURE_SHOWN_FOR);
});

const otherKeys = {
  '/': () => byId('find').focus(),
  '=': () => byId('zoom-in').click(),
  m: showNextMachine,
  t: () => byId('timeline').focus(),
};

addEventListener('keydown', (press) => {
  const { key, target } = press;
  const typing = target.matches('select, input:not([type=checkbox])');
  const pressing = key === ' ' && target.matches('button, input');
  // Some layouts type brackets with AltGr, which Windows reports as Ctrl and Alt together.
  const modified = press.metaKey || press.ctrlKey !== press.altKey;
  if (!session.view || press.defaultPrevented || typing || pressing || modified || byId('help').open) return;
  const control = [...document.querySelectorAll('[data-key]')].find((each) => each.dataset.key === key);
  if (control) {
    if (!control.closest('[hidden]')) control.click();
  } else if (key in otherKeys) {
    otherKeys[key]();
  } else if (!target.matches('body, #stage') || !panByKey(key)) {
    return;
  }
  press.preventDefault();
});

byId('show-help').onclick = () => byId('help').showModal();

listen(
  () => {
    connected = true;
    refresh();
  },
  () => {
    connected = false;
    showLoss();
  },
);

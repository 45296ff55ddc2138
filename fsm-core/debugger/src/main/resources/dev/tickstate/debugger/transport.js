// Pausing, stepping, and playing a recording.
import { get } from './api.js';
import { byId, clamp, number, setText } from './dom.js';
import { command, draw, goTo, jump, onDraw, session } from './session.js';

const SHORTEST_WAIT = 50;

/** A shorter recording is probably of turns, so it starts at the slowest speed. */
const FEW_STEPS = 500;

/** Differs for each run of a recording, so that a run can tell when it has been stopped. */
let playing = null;

function modeOf(view) {
  if (view.replay) return 'Replay';
  if (session.at !== null) return 'Past';
  return view.paused ? 'Paused' : 'Live';
}

export function showMode(mode) {
  setText(byId('status'), mode);
  byId('status').dataset.mode = mode;
}

onDraw((view) => {
  const present = session.at === null;
  showMode(modeOf(view));
  setText(byId('tick'), `${view.replay ? 'step' : 'tick'} ${number(view.tick)}${present ? '' : ` of ${number(view.last)}`}`);
  setText(byId('run'), (view.replay ? playing : !view.paused) ? 'Pause' : 'Run');
  setText(byId('cause'), session.cause || (present && view.stoppedBy ? `Stopped: ${view.stoppedBy}` : ''));
  byId('cause').title = byId('cause').textContent;
  byId('now').hidden = view.replay || present;
  if (view.replay && byId('speed').hidden && view.last < FEW_STEPS) byId('speed').value = '2';
  byId('speed').hidden = !view.replay;
});

/** Moves in time. In a running game, going past the latest tick returns to the present. */
export function seek(tick) {
  const { first, last, replay } = session.view;
  playing = null;
  return goTo(!replay && tick >= last ? null : clamp(tick, first, last));
}

async function play() {
  const run = playing = {};
  if (session.at >= session.view.last) session.at = 0;
  while (playing === run) {
    const [from, speed] = [session.at, Number(byId('speed').value)];
    const wait = Math.max(SHORTEST_WAIT, 1000 / speed);
    const pause = new Promise((done) => setTimeout(done, wait));
    const hit = session.view.breakpoints.length ? await get('search', { at: from, for: 'breakpoint', forwards: true }) : {};
    // The user may have moved elsewhere meanwhile, which ends the run.
    if (playing !== run || session.at !== from) break;
    const to = Math.min(from + Math.round(speed * wait / 1000), hit.tick ?? Infinity, session.view.last);
    if (to === hit.tick || to === session.view.last) playing = null;
    await Promise.all([goTo(to, to === hit.tick ? `Stopped: ${hit.cause}` : ''), pause]);
    if (session.at !== to) break;
  }
  if (playing === run) playing = null;
  draw();
}

function control(name) {
  [session.at, session.cause] = [null, ''];
  return command(name);
}

byId('run').onclick = () => {
  if (!session.view.replay) return control(session.view.paused ? 'resume' : 'pause');
  return playing ? seek(session.at) : play();
};
byId('step').onclick = () => (session.at === null ? control('step') : seek(session.at + 1));
byId('step-back').onclick = () => seek((session.at ?? session.view.tick) - 1);
byId('previous-change').onclick = () => jump(false, { for: 'change' }, 'No earlier change');
byId('next-change').onclick = () => jump(true, { for: 'change' }, 'No later change');
byId('now').onclick = () => goTo(null);

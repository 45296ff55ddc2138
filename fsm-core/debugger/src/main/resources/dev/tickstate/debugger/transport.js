// Pausing, stepping, and playing a recording.
import { get } from './api.js';
import { byId, clamp, number, setText } from './dom.js';
import { command, draw, followMember, goTo, isRecording, jump, onDraw, session, showMachine } from './session.js';

const SHORTEST_WAIT = 50;

/** A shorter recording is probably of turns, so it starts at the slowest speed. */
const FEW_STEPS = 500;

/** Differs for each run of a recording, so that a run can tell when it has been stopped. */
let playing = null;

function modeOf(view) {
  if (isRecording(view)) return 'Replay';
  if (session.at !== null) return 'Past';
  if (view.status !== 'RUNNING') return view.status === 'ENDED' ? 'Ended' : 'No answer';
  return view.paused ? 'Paused' : 'Live';
}

export function showMode(mode) {
  setText(byId('status'), mode);
  byId('status').dataset.mode = mode;
}

function showCause(view) {
  const stop = session.at === null && view.stoppedBy;
  const cause = session.cause ?? (stop && { ...stop, text: `Stopped: ${stop.text}` });
  setText(byId('cause'), cause?.text ?? '');
  byId('cause-row').hidden = !cause;
  const button = byId('show-cause');
  button.hidden = !cause?.machine || (!cause.member && cause.machine === view.machine?.name);
  setText(button, cause?.member ? 'Follow it' : 'Show it');
  button.onclick = () => (cause.member ? followMember(cause.machine, cause.member) : showMachine(cause.machine));
}

onDraw((view) => {
  const [present, replay] = [session.at === null, isRecording(view)];
  showMode(modeOf(view));
  setText(byId('tick-unit'), replay ? 'step' : 'tick');
  if (document.activeElement !== byId('tick')) byId('tick').value = number(view.tick);
  setText(byId('last-tick'), present ? '' : `of ${number(view.last)}`);
  setText(byId('run'), (replay ? playing : !view.paused) ? 'Pause' : 'Run');
  byId('run').disabled = view.status === 'ENDED' && !view.paused;
  if (view.status === 'ENDED') setText(byId('run'), 'Exit');
  byId('step').disabled = present && view.status !== 'RUNNING';
  showCause(view);
  byId('now').hidden = replay || present;
  if (replay && byId('speed').hidden && view.last < FEW_STEPS) byId('speed').value = '2';
  byId('speed').hidden = !replay;
});

/** Moves in time. In a running game, going past the latest tick returns to the present. */
export function seek(tick) {
  const { first, last } = session.view;
  playing = null;
  return goTo(!isRecording(session.view) && tick >= last ? null : clamp(tick, first, last));
}

async function play() {
  const run = playing = {};
  if (session.at >= session.view.last) session.at = 0;
  while (playing === run) {
    const [from, speed] = [session.at, Number(byId('speed').value)];
    const wait = Math.max(SHORTEST_WAIT, 1000 / speed);
    const pause = new Promise((done) => setTimeout(done, wait));
    const next = session.view.breakpoints.length ? await get('search', { at: from, for: 'breakpoint', forwards: true }) : {};
    // The user may have moved elsewhere meanwhile, which ends the run.
    if (playing !== run || session.at !== from) break;
    const to = Math.min(from + Math.round(speed * wait / 1000), next.tick ?? Infinity, session.view.last);
    if (to === next.tick || to === session.view.last) playing = null;
    await Promise.all([goTo(to, to === next.tick ? { ...next.hit, text: `Stopped: ${next.hit.text}` } : null), pause]);
    if (session.at !== to) break;
  }
  if (playing === run) playing = null;
  draw();
}

function control(name) {
  [session.at, session.cause] = [null, null];
  return command(name);
}

byId('run').onclick = () => {
  if (!isRecording(session.view)) return control(session.view.paused ? 'resume' : 'pause');
  return playing ? seek(session.at) : play();
};
byId('step').onclick = () => (session.at === null ? control('step') : seek(session.at + 1));
byId('step-back').onclick = () => seek((session.at ?? session.view.tick) - 1);
byId('previous-change').onclick = () => jump(false, { for: 'change' }, 'No earlier change');
byId('next-change').onclick = () => jump(true, { for: 'change' }, 'No later change');
byId('now').onclick = () => goTo(null);
byId('tick').onfocus = () => byId('tick').select();
byId('tick').onkeydown = async ({ key, target }) => {
  if (key !== 'Enter' && key !== 'Escape') return;
  const typed = target.value.replace(/[\s,]/g, '');
  const { first, last } = session.view;
  byId('stage').focus();
  if (key === 'Escape') return draw();
  if (/^\d+$/.test(typed) && typed >= first && typed <= last) return seek(Number(typed));
  return goTo(session.at, { text: `Type a number from ${number(first)} to ${number(last)}` });
};

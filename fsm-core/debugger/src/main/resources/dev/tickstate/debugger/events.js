// Asks what an event would do, and sends it.
import { get, oneAtATime } from './api.js';
import { byId, setText } from './dom.js';
import { command, onDraw, session, shown } from './session.js';

const choice = byId('event');
const explanation = byId('explanation');
let listed = null;
let asked = '';
let outcome = '';

/** Returns why the machine shown cannot be asked about an event, if it cannot. */
function obstacle({ machine, replay }) {
  if (!machine?.running) return 'This machine is not running.';
  if (machine.crowd && !shown().member) return 'Choose a member first.';
  return !replay && session.at !== null ? 'Go back to now to try an event.' : '';
}

const explain = oneAtATime(async () => {
  if (choice.value === '') return;
  const answer = await get('explain', { ...shown(), event: choice.value })
    .catch((failure) => ({ fires: false, text: failure.message }));
  setText(explanation, answer.text);
  explanation.classList.toggle('fires', answer.fires);
});

function show(view, chart) {
  if (listed !== chart) {
    const events = chart?.outline.events ?? [];
    choice.replaceChildren(new Option('Choose an event…', ''), ...events.map((name, i) => new Option(name, i)));
    [listed, outcome] = [chart, ''];
  }
  const problem = obstacle(view);
  const off = view.replay ? 'Sending is off in a recording.' : 'Sending is off while recording or replaying.';
  const usual = outcome || 'Events are tried and sent without a payload.';
  setText(byId('send-note'), problem || (view.recorded ? off : usual));
  explanation.hidden = Boolean(problem) || choice.value === '';
  byId('send').disabled = explanation.hidden || view.recorded;
  const question = JSON.stringify([shown(), choice.value, view.tick, view.machine?.active, view.machine?.log[0]]);
  if (!explanation.hidden && question !== asked) explain();
  asked = question;
}

onDraw(show);

choice.onchange = () => {
  outcome = '';
  show(session.view, session.chart);
};

byId('send').onclick = async () => {
  const name = choice.selectedOptions[0].text;
  const fired = await command('send', { ...shown(), event: choice.value });
  outcome = `${name} was sent, and ${fired ? 'fired a transition' : 'refused'}.`;
  show(session.view, session.chart);
};

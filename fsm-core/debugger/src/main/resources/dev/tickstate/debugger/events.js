// Asks what an event would do, and sends it.
import { byId, setOptions, setText } from './dom.js';
import { standingQuestion } from './question.js';
import { command, draw, isRecording, onDraw, session, shown } from './session.js';

/** What is offered where the chart asks for no type of payload. */
const USUAL_PAYLOADS = [
  { type: 'Integer', typable: true, choices: [] },
  { type: 'Double', typable: true, choices: [] },
  { type: 'String', typable: true, choices: [] },
  { type: 'Boolean', typable: true, choices: ['true', 'false'] },
];
const OUTCOMES = { fires: 'fired a transition', deferred: 'deferred', refused: 'refused' };

const [choice, type, typed, picked] = ['event', 'payload-type', 'payload', 'payload-choice'].map(byId);
const explanation = byId('explanation');
let answer = null;
let sent = null;

/** Returns why the machine shown cannot be asked about an event, if it cannot. */
function obstacle(view) {
  if (view.status === 'ENDED') return 'The game has ended.';
  if (view.status === 'SILENT') return 'The game is not answering.';
  if (!view.machine?.running) return 'This machine is not running.';
  if (view.machine.crowd) return 'Follow a member first.';
  return !isRecording(view) && session.at !== null ? 'Go back to now to try an event.' : '';
}

const trial = () => ({
  ...shown(),
  event: choice.value,
  type: type.value,
  payload: picked.hidden ? typed.value : picked.value,
});

function showAnswer() {
  setText(explanation, answer?.problem ?? answer?.text ?? '');
  explanation.className = answer?.problem ? 'unsendable' : answer?.outcome ?? '';
  byId('send').disabled = !answer?.outcome || answer.outcome === 'unsendable' || session.view.recorded;
}

const ask = standingQuestion('explain', (latest) => {
  answer = latest;
  showAnswer();
});

function showPayload(event) {
  const needed = event?.payloads ?? [];
  const offered = needed.length ? needed.filter((each) => each.typable) : USUAL_PAYLOADS;
  const types = offered.map((each) => [each.type, each.type]);
  const none = ['', 'No payload'];
  if (setOptions(type, needed.length ? [...types, none] : [none, ...types])) type.selectedIndex = 0;
  const payload = offered.find((each) => each.type === type.value);
  setOptions(picked, payload?.choices.map((each) => [each, each]) ?? []);
  picked.hidden = !payload?.choices.length;
  typed.hidden = !payload || !picked.hidden;
  byId('payload-row').hidden = !event;
}

onDraw((view, chart) => {
  const events = chart?.outline.events ?? [];
  setOptions(choice, [['', 'Choose an event…'], ...events.map(({ name }) => [name, name])]);
  showPayload(events.find(({ name }) => name === choice.value));
  const problem = obstacle(view);
  const off = isRecording(view) ? 'Sending is off in a recording.' : 'Sending is off while recording or replaying.';
  const outcome = sent && sent.machine === view.machine?.name ? sent.text : '';
  setText(byId('send-note'), problem || (view.recorded ? off : outcome));
  explanation.hidden = Boolean(problem) || choice.value === '';
  ask(explanation.hidden ? null : trial());
  showAnswer();
});

for (const field of [choice, type, typed, picked]) {
  field.oninput = () => {
    sent = null;
    draw();
  };
}

byId('send').onclick = async () => {
  const { event, machine } = trial();
  sent = null;
  const outcome = await command('send', trial());
  sent = { machine, text: `${event} was sent at tick ${session.view.tick}, and ${OUTCOMES[outcome]}.` };
  draw();
};
typed.onkeydown = ({ key }) => key !== 'Enter' || byId('send').click();

// Keeps the answer to a question about the game up to date.
import { get, oneAtATime } from './api.js';
import { isRecording, session } from './session.js';

/** A guard can read anything, so a running game is asked again even if nothing shown has changed. */
const ASK_AGAIN_AFTER = 250;

/**
 * Returns a function that sets the question's parameters, or null for no question. The answer, or
 * { problem }, goes to show; so does null, as soon as the last answer is to another question.
 */
export function standingQuestion(name, show) {
  let parameters = null;
  const ask = oneAtATime(async () => {
    const asked = parameters;
    if (!asked || !session.connected) return;
    const answer = await get(name, asked).catch((failure) => ({ problem: failure.message }));
    if (asked === parameters) show(answer);
  });
  setInterval(() => session.view && !isRecording(session.view) && ask(), ASK_AGAIN_AFTER);
  return (wanted) => {
    const changed = JSON.stringify(wanted) !== JSON.stringify(parameters);
    if (changed) {
      parameters = wanted;
      show(null);
    }
    if (changed || !isRecording(session.view)) ask();
  };
}

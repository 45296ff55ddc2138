// Plays a story on inkjs. The transcript has the form that Transcripts.java writes.
import { Story } from 'inkjs/full';
import { dice } from './dice.js';

const MAX_STEPS = 600;
const WARNING = 1;

const strip = text => text.replace(/^[ \t\n]+|[ \t\n]+$/g, '');
const row = (...cells) => cells.join('\t').replaceAll('\n', '\\n');

/** Marks the whole floats as inkjs wants them. Its own way of doing so needs node 21 or later. */
function parse(json) {
  const tokens = /"(?:[^"\\]|\\.)*"|[-\d][\d.eE+-]*/g;
  return JSON.parse(json.replace(tokens, token => (/^\d+\.0$/.test(token) ? `"${token}f"` : token)));
}

/** Returns the names of the variables that a game can read, which leaves out places. */
export function variablesOf(json) {
  const globals = new Story(parse(json)).variablesState._globalVariables;
  return [...globals].filter(([, held]) => !held.targetPath).map(([name]) => name);
}

function show(value) {
  if (typeof value === 'number' || typeof value === 'boolean') {
    return row('number', Math.max(-Number.MAX_VALUE, Math.min(Number(value), Number.MAX_VALUE)));
  }
  return row('text', value);
}

function start(json, seed, transcript) {
  const story = new Story(parse(json));
  story.state.storySeed = seed;
  story.allowExternalFunctionFallbacks = true;
  story.BindExternalFunction('tell_game', value => void transcript.push(row('call', show(value))));
  story.BindExternalFunction('ask_game', number => number * 3 + 1, true);
  story.onError = (message, type) => {
    if (/(ran out|reached end) of content/.test(message)) {
      // The line before this error is whole, so the player reads it first.
      story.ranOut = true;
    } else if (type !== WARNING) {
      throw new Error(message);
    }
  };
  return story;
}

/** Plays from the top, or else from each of the knots in turn. */
export function play({ json, variables, knots }, seed, withSaves) {
  const transcript = [];
  const choices = dice(seed);
  const shown = new Map();
  let story = start(json, seed, transcript);
  let spare = withSaves ? start(json, seed, transcript) : null;

  function saveAndLoad() {
    if (withSaves && !story.ranOut) {
      spare.state.LoadJsonObj(parse(story.state.ToJson()));
      [story, spare] = [spare, story];
    }
  }

  function noteVariables() {
    for (const name of variables) {
      const value = show(story.variablesState.$(name));
      if (shown.get(name) !== value) {
        shown.set(name, value);
        transcript.push(row('variable', name, value));
      }
    }
  }

  /** A line with no words is not shown, and its tags go to the next one. */
  function readLine() {
    const tags = [];
    let text = '';
    try {
      while (story.canContinue && text === '') {
        text = strip(story.Continue());
        tags.push(...story.currentTags);
      }
    } finally {
      transcript.push(...tags.map(tag => row('tag', tag)));
    }
    return text === '' ? null : row('line', text, ...tags);
  }

  function playOn() {
    for (let step = 0; step < MAX_STEPS; step++) {
      const line = readLine();
      const offered = story.currentChoices;
      if (line === null && story.ranOut) {
        story.ranOut = false;
        return 'error';
      }
      noteVariables();
      if (line !== null) {
        transcript.push(line);
        saveAndLoad();
      } else if (offered.length === 0) {
        return 'end';
      } else {
        for (const choice of offered) {
          transcript.push(row('choice', strip(choice.text) || '…', ...(choice.tags ?? [])));
        }
        saveAndLoad();
        story.ChooseChoiceIndex(choices.below(offered.length));
      }
    }
    return 'cut';
  }

  for (const knot of knots.length === 0 ? [null] : knots) {
    try {
      if (knot !== null) {
        transcript.push(row('knot', knot));
        story.ChoosePathString(knot);
      }
      transcript.push(playOn());
    } catch {
      transcript.push('error');
      story.ResetState();
      story.state.storySeed = seed;
    }
  }
  return transcript;
}

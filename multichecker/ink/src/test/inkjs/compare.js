// Plays stories on inkjs and on InkDialogue, and fails if a transcript differs.
// Usage: node compare.js CLASS_PATH [STORY.ink | STORY.json]...
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compile, compileFile } from './compile.js';
import { play, variablesOf } from './reference.js';
import { arithmetic, tables } from './tables.js';
import { weave } from './weaves.js';

const SEEDS = 20;
const GENERATED = Number(process.env.STORIES ?? 40);

const [classPath, ...files] = process.argv.slice(2);
const count = length => Array.from({ length }, (_, index) => index + 1);
const fromFile = path => ({ name: path, knots: [], json: compileFile(path), seeds: SEEDS });

function ownStories() {
  const folder = fileURLToPath(new URL('stories', import.meta.url));
  const generated = [...tables(), ...count(GENERATED).flatMap(seed => [arithmetic(seed), weave(seed)])];
  return [
    ...readdirSync(folder).map(name => ({ ...fromFile(join(folder, name)), name })),
    ...generated.map(story => ({ ...story, json: compile(story.source) })),
  ];
}

/** Java and JavaScript spell the same number differently. */
function transcriptIn(path) {
  return readFileSync(path, 'utf8')
    .replace(/\tnumber\t(\S+)$/gm, (_, digits) => `\tnumber\t${Number(digits)}`)
    .split('\n');
}

function isClose(expected = '', actual = '', tolerance = 0) {
  const [one, other] = [expected, actual].map(row => row.match(/^(.* is )(\S+)\.$/));
  return tolerance > 0 && one && one[1] === other?.[1]
    && Number(one[2]) !== Number(other[2]) && Math.abs(other[2] / one[2] - 1) < tolerance;
}

function firstDifference(expected, actual, tolerance) {
  const at = [...expected, undefined]
    .findIndex((row, index) => row !== actual[index] && !isClose(row, actual[index], tolerance));
  return at < 0 ? null : [
    ...expected.slice(Math.max(0, at - 3), at).map(row => `           ${row}`),
    `    inkjs: ${expected[at]}`,
    `    ours:  ${actual[at]}`,
  ].join('\n');
}

const stories = files.length > 0 ? files.map(fromFile) : ownStories();
const work = mkdtempSync(join(tmpdir(), 'ink-'));
process.on('exit', () => rmSync(work, { recursive: true }));
stories.forEach((story, index) => {
  story.variables = variablesOf(story.json);
  writeFileSync(join(work, `${index}.json`), story.json);
  writeFileSync(join(work, `${index}.plan`), `${story.seeds}\n${story.variables}\n${story.knots}\n`);
});
execFileSync(
  'java',
  ['-cp', classPath, 'dev.tickstate.multichecker.ink.Transcripts', work, stories.length],
  { stdio: 'inherit' },
);

let rows = 0;
let failed = 0;
let changedBySaves = 0;
stories.forEach((story, index) => {
  const reports = count(story.seeds).flatMap(seed => {
    const expected = play(story, seed, false);
    rows += expected.length;
    // Where its own saves change what inkjs does, its straight playthrough is the right one.
    changedBySaves += firstDifference(expected, play(story, seed, true)) === null ? 0 : 1;
    return ['straight', 'saved'].flatMap(mode => {
      const actual = transcriptIn(join(work, `${index}.${seed}.${mode}`));
      const difference = firstDifference(expected, actual, story.tolerance);
      return difference === null ? [] : [`${story.name}, seed ${seed}, ${mode}:\n${difference}`];
    });
  });
  if (reports.length > 0) {
    failed++;
    console.log(reports[0]);
  }
});
console.log(`${failed} of ${stories.length} stories differ, in ${rows} rows of transcript.`);
console.log(`Saving changed ${changedBySaves} playthroughs of inkjs itself.`);
process.exitCode = failed === 0 ? 0 : 1;

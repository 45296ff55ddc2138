// Edits the chart file of a running game, and one with no game, as a designer would.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { scenario, sleep, soon } from './harness.js';

const FILE = 'den/wolf.yaml';

const field = (id) => `#form [data-field="${id}"]`;

const read = (file = FILE) => readFileSync(file, 'utf8');

const fileIs = (text) => soon(() => assert.equal(read(), text));

const fileHas = (text, file = FILE) => soon(() => assert.ok(read(file).includes(text), `${text} should be in\n${read(file)}`));

/** Soon after the editor opens, the timeline drops the other machines' lanes, which moves the buttons. */
const settled = (user) => soon(async () => assert.deepEqual(await user.texts('#lane-names div'), ['wolf']));

/** Gives a scenario the open editor, and the file's text as it was at first. */
function editing(title, steps, game = 'den') {
  scenario(title, game, async (user) => {
    if (game === 'den') await user.click('#edit');
    await user.see('#edit-status', 'Saved');
    if (game === 'den') await settled(user);
    // The picture may move between aiming and clicking, so a miss is tried again.
    const pick = (selector, text, id, value) => soon(async () => {
      await user.click(selector, text);
      if ((await user.texts(field(id))).some((shown) => shown.includes(value))) return;
      // A quick second click would be a double click.
      await sleep(600);
      assert.ok((await user.texts(field(id))).some((shown) => shown.includes(value)), `${text} should be selected`);
    });
    await steps(Object.assign(user, {
      state: (name) => pick('.name', name, 'name', name),
      row: (label) => pick('.label', label, 'trigger', ''),
      set: (id, text) => user.enter(field(id), text),
      async shortcut(...keys) {
        for (const key of keys) await user.page.keyboard.down(key);
        for (const key of keys.reverse()) await user.page.keyboard.up(key);
      },
    }), read());
  });
}

editing('a changed delay is a one-line change that reaches the game, and can be undone and redone', async (user, text) => {
  await user.lit('prowl');
  await user.row('after 90000');
  await user.set('after', '3');
  await fileIs(text.replace('90000', '3'));
  await user.see('#values div', 'staterest');
  await user.lit('rest');
  await user.see('.label.taken', 'after 3');

  await user.shortcut('Control', 'z');
  await fileIs(text);
  await user.click('#redo');
  await fileIs(text.replace('90000', '3'));
});

editing('a state is added, named, made initial and deleted', async (user, text) => {
  await user.click('#add-state');
  await user.see(field('name'), 'state1');
  await user.page.keyboard.type('drink\n');
  await fileIs(text.replace('  rest:\n', '  rest:\n  drink:\n'));
  await user.see('#problems .warning', 'drink');
  await user.see('.badge.warning');

  await user.click(field('initial'));
  await fileHas('states:\n  drink:\n  prowl:');
  await user.see(`${field('initial')}:disabled`);
  await user.click(field('delete'));
  await fileIs(text);
});

editing('a rename carries the game along, and a name stays text', async (user) => {
  const name = '<img src=x>: "a", #b';
  await user.state('prowl');
  await user.set('name', name);
  await user.see('#values div', `state${name}`);
  await user.lit(name);
  await fileHas(`  ${JSON.stringify(name)}: {tick: stroll}   # most of its day`);
  assert.deepEqual(await user.page.$$('img'), []);
});

editing('deleting the active state shows what was repaired', async (user) => {
  await user.state('prowl');
  await user.press('Delete');
  await user.see('#repairs', 'prowl');
  await user.lit('chase');
  await fileHas('# Hunger comes first.');
});

editing('a state is regrouped by dragging or from a list, and a region is added', async (user, text) => {
  await user.state('rest');
  await user.drag(await user.middleOf('[data-handle=move]'), await user.middleOf('.name', 'hunt'));
  await fileHas('      bite: {entry: snap}\n      rest:\n');
  await user.see(field('inside'), 'hunt');
  await user.choose(field('inside'), JSON.stringify({ parent: '', region: '' }));
  await fileIs(text);

  await user.see(field('inside'), '"parent":""');
  await user.state('hunt');
  await user.click(field('add-region'));
  await fileHas('    regions:\n      main:\n        chase:\n        bite: {entry: snap}\n      region1:\n        state1:\n');
});

editing('a row is drawn, given its trigger, condition and action by completion, moved up and deleted', async (user, text) => {
  await user.state('rest');
  await user.drag(await user.middleOf('[data-handle=row]'), await user.middleOf('.name', 'chase'));
  await fileIs(`${text}  - {from: rest, after: 60, to: chase}\n`);
  await user.choose(field('trigger'), 'on');
  await user.set('on', 'noise');
  await user.type(field('when'), '!hungry & dis');
  await user.click('#completions div', 'distance');
  await user.page.keyboard.type(' > 9\n');
  await user.type(field('run'), 'ho');
  for (const key of ['ArrowDown', 'Enter']) await user.press(key);
  await fileHas('  - {from: rest, on: noise, when: "!hungry & distance > 9", run: howl, to: chase}\n');

  await user.see('.label', 'howl');
  await user.state('rest');
  await user.click(field('row/1/up'));
  await fileHas('to: chase}\n  - {from: rest, on: dawn, to: prowl}\n');
  await user.see('#form .listed:nth-last-child(3)', 'dawn');
  await user.click('#form .listed .row', 'noise');
  await user.see(field('on'), 'noise');
  await user.click(field('delete'));
  await fileIs(text);
});

editing('a choice is not saved until it has its rows, which take weights and constants', async (user, text) => {
  await user.set('constants/reach', '70');
  await user.set('constants/new', 'often = 3');
  const withConstants = text.replace('{reach: 50}', '{reach: 70, often: 3}');
  await fileIs(withConstants);

  await user.click('#add-state');
  await user.see(field('name'), 'state1');
  await user.choose(field('kind'), 'choice');
  await user.see('#edit-status', 'Not saved yet');
  await user.see('.badge.error');
  for (const [to, weight] of [['rest', 'often'], ['hunt', '1']]) {
    await user.state('state1');
    await user.drag(await user.middleOf('[data-handle=row]'), await user.middleOf('.name', to));
    await user.set('weight', weight);
    await user.see('.label', `weight ${weight}`);
  }
  await fileHas('  - {from: state1, weight: often, to: rest}\n  - {from: state1, weight: 1, to: hunt}\n');
});

editing('a mistyped name is shown on the picture, and the file and the game keep the last valid chart', async (user, text) => {
  await user.row('hungry');
  await user.set('when', 'hungyr');
  await user.see('#problems .error', "the nearest is 'hungry'");
  await user.see('.label.error', 'hungyr');
  assert.equal(read(), text);
  await user.lit('prowl');

  await user.set('when', 'hurt');
  await user.lit('chase');
});

editing('a change that fails in the game is taken back, and the page says why', async (user, text) => {
  await user.row('after 90000');
  await user.set('run', 'choke');
  await fileHas('choke');
  await user.set('after', '3');
  await user.see('#problems', /taken back.*a bone/);
  await user.see('#warnings', 'The game went on');
  await user.see('#edit-status', 'Not saved yet');
  await fileHas('after: 90000');

  // The warning goes with a save and so moves the button, which a pointer could miss.
  for (let i = 0; i < 2; i++) await user.page.$eval('#undo', (button) => button.click());
  await user.see('#edit-status', 'Saved');
  await fileIs(text);
  await user.see('#status', 'Live');
});

editing('a draft with an error is offered again by the next run of the game', async (user, text) => {
  const runAgain = async () => {
    await user.runAgain('the same den');
    await user.click('#edit', 'unsaved draft');
    await user.see('#edit-status', 'An earlier run');
    await user.see('#form:disabled');
    await settled(user);
  };
  await user.row('hungry');
  await user.set('when', 'hungyr');
  await user.see('.label.error', 'hungyr');

  await runAgain();
  await user.click('#restore-draft');
  await user.see('.label.error', 'hungyr');
  await soon(async () => assert.equal(await user.page.$eval('#file', (list) => list.textContent), 'wolf.yaml'));

  await runAgain();
  await user.click('#discard-draft');
  await user.see('#edit-status', 'Saved');
  assert.equal(read(), text);
  assert.deepEqual(readdirSync('den'), ['wolf.yaml']);
});

editing('a rename and its undo reach a file that mounts this one', async (user, text) => {
  const host = 'states:\n  lead: {mount: wolf}\nrows:\n  - {from: lead/prowl,  on: call, to: lead/rest}  # the pack follows\n';
  writeFileSync('den/alpha.yaml', host);
  await user.choose('#file', 'alpha.yaml');
  await user.see('.name', 'lead');
  await user.choose('#file', 'wolf.yaml');
  await user.state('prowl');
  await user.set('name', 'roam');
  await fileHas(host.replace('prowl', 'roam'), 'den/alpha.yaml');
  await user.lit('roam');

  await user.click('#undo');
  await fileHas(host, 'den/alpha.yaml');
  await fileIs(text);
});

editing('a task gets steps, which are reordered, wrapped and given a condition', async (user) => {
  await user.state('prowl');
  for (const step of ['flee', 'howl', 'pause 5']) {
    await user.set('does/new', step);
    await user.see('.label', step);
  }
  await fileHas('does: [flee, howl, {pause: 5}]');
  await user.see('#tasks .running', 'flee');
  await user.click(field('does/1/up'));
  await fileHas('does: [howl, flee, {pause: 5}]');

  await user.see(field('does/0'), 'howl');
  await user.click(field('does/2/remove'));
  await user.gone(field('does/2'));
  await user.choose(field('does/0/kind'), 'repeat');
  await user.see(field('does/0/0'), 'howl');
  await user.click(field('does/0/options'));
  await user.set('does/0/when', 'hurt');
  await fileHas('{repeat: howl, when: hurt}');
  await user.see('#tasks div', 'repeat [hurt]');
});

editing('a timer, an entry action and a deferral are set', async (user) => {
  await user.state('rest');
  await user.set('entry', 'howl, snap');
  await user.set('defer', 'fed');
  await user.click(field('add-timer'));
  await user.set('timer/0/send', 'dawn');
  await user.set('timer/0/ticks', '25');
  await soon(() => assert.match(read(), /entry: \[howl, snap\]\W+defer: fed\W+timers:\W+after: 25, send: dawn/));
});

editing('a change made elsewhere is shown, survives undo, and is never overwritten unasked', async (user, text) => {
  await user.state('bite');
  await user.set('name', 'maul');
  await fileHas('maul');
  writeFileSync(FILE, read().replace('on: fed', 'on: full'));
  await user.see('.label', 'full');
  await user.click('#undo');
  const theirs = text.replace('on: fed', 'on: full');
  await fileIs(theirs);

  await user.see('.name', 'bite');
  await user.click('#show-text');
  await user.page.$eval('#text', (area) => (area.value = area.value.replace('90000', '70000').replace('dawn', 'dusk')));
  writeFileSync(FILE, theirs.replace('90000', '80000'));
  await user.click('#apply-text');
  await user.see('#my-lines', '70000');
  await user.see('#their-lines', '80000');
  assert.equal(read(), theirs.replace('90000', '80000'));
  await user.click('#use-mine');
  await fileIs(theirs.replace('90000', '70000').replace('dawn', 'dusk'));
  await user.click('#undo');
  await fileIs(theirs.replace('90000', '80000'));
});

editing('the states stay where they are while a value changes', async (user) => {
  const places = () => Promise.all(['prowl', 'chase', 'rest'].map((name) => user.middleOf('.name', name)));
  await user.row('after 90000');
  const before = await places();
  await user.set('after', '80000');
  await user.see('.label', 'after 80000');
  assert.deepEqual(await places(), before);
});

editing('one member of a crowd is followed on the picture', async (user) => {
  await user.choose('#machine-choice', 'Pack');
  await user.see('.badge.count', '1');
  await user.click('#follow-one');
  await user.see('#machine-choice', /Pack #\d+/);
  await user.see('.badge.timer');
});

editing('a new file is started from the page', async (user) => {
  await user.click('#new-file');
  await user.enter('#new-name', 'bat');
  await user.see('#file', 'bat.yaml');
  await user.state('idle');
  await user.set('tick', 'stroll');
  await fileHas('idle: {tick: stroll}', 'den/bat.yaml');
});

editing('editing is off during a recording', async (user) => {
  await user.tell('record');
  await user.see('#edit-status', 'recording');
  await user.see('#add-state:disabled');
  await user.see('#form:disabled');
});

scenario('a game that has not handed over its charts offers no editor', 'wolf', async (user) => {
  await user.lit('hunt');
  await user.gone('#edit');
});

editing('with no game, time, events and conditions are given by hand', async (user) => {
  await user.see('#status', 'Paused');
  await user.click('#stand-ins [data-field="condition/hungry"]');
  await user.enter('#stand-ins [data-field="number/distance"]', '80');
  await user.click('#pass');
  await user.reach(60);
  await user.lit('prowl');
  await user.enter('#stand-ins [data-field="number/distance"]', '10');
  await sleep(300);
  await user.click('#step');
  await user.lit('chase');

  await user.choose('#event', 'caught');
  await user.click('#send');
  await user.lit('bite');
  await user.see('#values div', 'snap');
  await user.state('bite');
  await user.set('name', 'maul');
  await user.lit('maul');
  await user.click('#restart');
  await user.lit(/prowl|chase/);
}, 'no game');

// Drives the page against the packaged demo.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { DEMO, scenario, sleep, soon } from './harness.js';

const play = (...options) => () => [...DEMO, 'play', ...options, '--debug', '--data-dir', mkdtempSync('data')];

const xdotool = (...words) => execFileSync('xdotool', words, { encoding: 'utf8' }).trim();

scenario('a game in a window that has lost the focus steps and runs', play('lily'), async (user) => {
  const window = await soon(() => {
    // The first is the screen itself. SDL's window has no name that xdotool can read here.
    const [, first] = xdotool('search', '--onlyvisible', '--class', '').split('\n');
    assert.ok(first);
    return first;
  });
  xdotool('mousemove', '0', '0');
  xdotool('windowfocus', '--sync', window);
  await soon(async () => {
    xdotool('key', 'Return');
    await sleep(400);
    assert.match((await user.texts('#values')).join(), /Lily/);
  });
  xdotool('windowfocus', xdotool('search', '--maxdepth', '0', '--name', ''));
  await user.click('.machine', 'Core');
  await user.see('#log', 'FOCUS_LOST');

  // The age of a state grows only if the game itself is ticked, whatever the page counts.
  await user.click('.machine');
  await user.see('#machine-name', 'Game');
  const stop = await user.pause();
  await user.select((await user.texts('.texts.active .name'))[0]);
  const age = async () => Number((await user.texts('#selection-facts'))[0].match(/[\d,]+/)[0].replace(',', ''));
  const before = await age();
  await user.click('#step');
  await user.reach(stop + 1);
  assert.equal(await age(), before + 1);
  await user.click('#run');
  await soon(async () => assert.ok(await age() > before + 5));
});

scenario('play --debug shows the locks of the guild', play('guild', '--headless'), async (user) => {
  await user.see('#values .false', 'member');
});

const recording = (game) => () => {
  execFileSync('java', [...DEMO, 'simulate', game, '--record', `${game}.json`]);
  return [...DEMO, 'debug', `${game}.json`];
};

scenario('a recording of Lily shows health', recording('lily'), async (user) => {
  await user.click('#next-change');
  await soon(async () => {
    await user.press(']');
    assert.match((await user.texts('#values')).join(), /health\d+ of \d+/);
  });
});

scenario('a recording of Superjack shows life, turn and hands, at any step', recording('superjack'), async (user) => {
  await user.reach(0);
  await user.lit('Player1FirstPick');
  await user.see('#values', /turn\d+.*life\d+.*hand\[/);
  await user.choose('#event', 'PASS');
  await user.see('#explanation', 'PASS');
  await user.see('#send:disabled');

  await user.select('Attack');
  await user.press('b');
  await user.see('#breakpoints', 'Attack');
  await user.choose('#speed', '60');
  await user.click('#run');
  await user.see('#cause', 'entered Attack');
  await user.lit(/^Attack$/);
  const first = await user.tick();

  await user.dragTimeline(0.2, 0.9995);
  await user.lit('End');
  await user.click('#last-entry');
  await user.lit(/^Attack$/);
  assert.ok(await user.tick() > first);

  await user.select('Main/act/priority');
  await user.click('#last-entry');
  await user.lit('priority');
  await user.press('t');
  await user.press('Home');
  await user.lit('Player1FirstPick');
});

scenario('edit starts a new file, which runs with no game', () => [...DEMO, 'edit', `${mkdtempSync('charts')}/new.yaml`], async (user) => {
  await user.lit('idle');
  await user.click('#add-state');
  await user.see('.name', 'state1');
  await user.see('#edit-status', 'Saved');
});

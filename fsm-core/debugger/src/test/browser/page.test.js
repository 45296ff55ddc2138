// Drives the page against running games and recordings.
import assert from 'node:assert/strict';
import { Agent, get } from 'node:http';
import { scenario, sleep, soon } from './harness.js';

const MARKUP = '<img src=x onerror=alert(1)> & "co"';

async function send(user, event, payload) {
  await user.choose('#event', event);
  if (payload) await user.type('#payload', payload);
  await user.see('#explanation:not(.unsendable)', event);
  await user.click('#send');
  await user.see('#send-note', `${event} was sent`);
}

scenario('states light up, a false guard is named, and an event can be sent', 'sentry', async (user) => {
  await user.lit('rest');
  await user.see('.label.taken', 'after 30');
  await user.see('.badge.timer', /\d+ left/);
  await user.see('.entry.refused', 'has key');

  await user.choose('#event', 'leave');
  await user.see('#explanation.refused', 'has key');
  await send(user, 'doze');

  await user.lit(MARKUP);
  await user.see('#machines', MARKUP);
  await user.see('#log', MARKUP);
  assert.deepEqual(await user.page.$$('img'), []);
});

scenario('by keyboard, a breakpoint stops the game and the timeline goes back', 'sentry', async (user) => {
  await user.select('rest');
  await user.press('b');
  await user.see('#cause', 'Sentry entered rest');
  await user.lit('rest');
  const stop = await user.tick();
  assert.equal(stop % 50, 30);

  await user.press('.');
  await user.reach(stop + 1);
  await user.see('.badge.timer', '19 left');

  for (const key of ['t', 'ArrowLeft', 'ArrowLeft']) await user.press(key);
  await user.reach(stop - 1);
  await user.lit('patrol');
  await user.see('#status', 'Past');

  await user.dragTimeline(0.5, 0.0002);
  await user.reach(0);
  await user.press('l');
  await user.reach(stop + 1);

  // With no page open the game runs on, past its breakpoint.
  await user.page.close();
  const view = new URL(`/${new URL(user.address).searchParams.get('token')}/view`, user.address);
  await soon(async () => assert.ok((await (await fetch(view)).json()).tick > stop + 60));
});

scenario('a state folds, and heat counts', 'sentry', async (user) => {
  await user.press('h');
  await user.see('.badge.times', /\d/);
  await user.select('duty');
  await user.press('c');
  await user.see('.badge.inside', /patrol|rest/);
  await user.gone('.name', 'patrol');
});

scenario('a task shows its running path and outcomes, and a chart where it was written', 'wolf', async (user) => {
  await user.see('#tasks .running', 'stalk');
  await user.see('#tasks .failed', 'near');
  await user.see('.badge.step', 'stalk');
  await user.tell('hurt');
  await user.see('#tasks .running', 'flee');
  await user.see('#tasks .succeeded', 'howl');
  await user.see('#tasks .cancelled', 'stalk');

  await user.select('hunt');
  await user.see('#selection-place', /WolfGame\.java:\d+/);
  await user.see('#transition-stops', /curl up.*WolfGame\.java:\d+/);
});

scenario('an event is sent only with the payload that it needs, of any usual type', 'hero', async (user) => {
  await user.choose('#event', 'hit');
  await user.choose('#payload-type', '');
  await user.see('#explanation.unsendable', 'Integer');
  await user.see('#send:disabled');
  await send(user, 'say', 'boo');
  await user.see('#values div', 'saidboo');
  for (const [event, value] of [['cast', 'FROST'], ['nod', 'false']]) {
    await user.choose('#event', event);
    await user.choose('#payload-choice', value);
    await send(user, event);
    await user.see('#values div', `said${value}`);
  }
  await send(user, 'hit', '3');
  await user.see('#values div', 'health7');

  await user.lit('stunned');
  await user.choose('#event', 'heal');
  await user.choose('#payload-type', '');
  await user.see('#explanation.unsendable', 'Integer');
  await user.choose('#payload-type', 'Integer');
  await send(user, 'heal', '2');
  await user.see('#send-note', 'and deferred');
  await user.see('.entry.deferred', 'heal deferred');
  await send(user, 'recover');
  await user.see('#values div', 'health9');
});

scenario('an action that throws does not end the game', 'hero', async (user) => {
  await user.choose('#event', 'trip');
  await user.see('#explanation.fires');
  await user.click('#send');
  await user.see('#warnings', 'no floor');
  await send(user, 'stun');
  await user.lit('stunned');
  await user.see('#status', 'Live');
});

scenario('while paused, the page follows what a guard reads and what the game sends', 'hero', async (user) => {
  const tick = await user.pause();
  await user.choose('#event', 'charge');
  await user.see('#explanation.refused', 'brave');
  await user.tell('embolden');
  await user.see('#explanation.fires');

  await user.tell('stun');
  await user.lit('stunned');
  await user.see('#explanation.deferred');

  await send(await user.open(), 'recover');
  await user.page.bringToFront();
  await user.lit('idle');
  await user.see('#explanation.fires');
  assert.equal(await user.tick(), tick);
});

for (const [ending, status] of [['end', 'Ended'], ['close', 'Ended'], ['hang', 'No answer']]) {
  scenario(`a breakpoint on the last state is shown if the game should ${ending}`, 'hero', async (user) => {
    await user.choose('#event', 'stun');
    await user.select('dead');
    await user.press('b');
    await user.see('#breakpoints', 'dead');
    await user.tell(`fall and ${ending}`);

    await user.see('#status', status);
    await user.see('#cause', 'Hero entered dead');
    await user.lit('dead');
    await user.see('#send:disabled');
    await user.see('#step:disabled');
    await user.click('#step-back');
    await user.lit('idle');
  });
}

scenario('a page whose game has gone says so, and its buttons are off', 'hero', async (user) => {
  await user.tell('stop');
  await user.see('#status', 'Disconnected');
  await user.see('#run:disabled');
});

scenario('a slow reload keeps the pause, the tick and the machine', 'hero', async (user) => {
  await user.click('.machine', 'Bat');
  const last = await user.pause();
  await user.click('#step-back');
  await user.reach(last - 1);

  await user.page.evaluateOnNewDocument(() => {
    for (const end = Date.now() + 4000; Date.now() < end;);
  });
  await user.page.reload();

  await user.see('#machine-name', 'Bat');
  await user.reach(last - 1);
  await user.click('#now');
  await user.see('#status', 'Paused');
  assert.equal(await user.tick(), last);
});

scenario('a crowd lists more members on request, and claims no past or log', 'hero', async (user) => {
  await user.click('.machine', 'Party');
  await user.see('.badge.count', '60');
  await user.see('#log-note', 'not kept');
  await user.click('.name', 'idle');
  await user.click('#list-members');
  await user.see('#members-note', '24 of 60');
  await user.click('#more-members');
  await user.see('#members-note', '60 of 60');
  await user.tell('stun a member');
  await user.see('#members-note', '59 of 59');

  await user.click('#step-back');
  await user.see('#members-note', 'not kept');
  await user.gone('#members button');
});

scenario('a breakpoint waits for any member, which can be followed and given its own', 'hero', async (user) => {
  await user.click('.machine', 'Party');
  await user.see('#machine-name', 'Party');
  await user.click('.name', 'stunned');
  await user.click('#break-entry');
  await user.see('#breakpoints', 'Party: entering stunned');
  await user.tell('stun a member');
  await user.see('#cause', /Party #\d+ entered stunned/);

  await user.click('#show-cause');
  await user.see('#machine-name', /Party #\d+/);
  await user.lit('stunned');
  await user.click('.name', 'idle');
  await user.click('#break-entry');
  await user.click('#run', 'Run');
  await user.see('#status', 'Live');
  await send(user, 'recover');
  await user.see('#log', 'stunned → idle');
  await user.see('#cause', /Party #\d+ entered idle/);

  await user.click('#unfollow');
  await user.see('#machine-name', /^Party$/);
});

scenario('a new machine with a dead one\'s name starts with an empty log', 'hero', async (user) => {
  await user.tell('stun');
  await user.see('#log', 'idle → stunned');
  await user.tell('replace');
  await user.lit('idle');
  await user.gone('#log .entry');
});

scenario('a state of another machine is found', 'hero', async (user) => {
  await user.type('#find', 'wings');
  await user.see('#found', '2 found');
  await user.press('Enter');
  await user.see('#machine-name', 'Bat');
  await user.see('.texts.selected', 'wings up');
});

scenario('a long timeline names the right state, and a long log grows on request', 'hero', async (user) => {
  await user.tell('hurry');
  await user.click('.machine', 'Bat');
  await user.pause();
  await user.choose('#range', 'Infinity');
  await user.see('#lane-names', 'Bat');
  const box = await (await user.page.$('#timeline')).boundingBox();
  let before = '';
  for (let spot = 1; spot <= 40; spot++) {
    await user.page.mouse.move(box.x + box.width * spot / 42, box.y + 26 + 22 + 8);
    before = await soon(async () => {
      const [tip] = await user.texts('#timeline-tip');
      assert.ok(tip && tip !== before);
      return tip;
    });
    const [tick, state] = before.split(': ');
    assert.equal(state, Number(tick.replace(',', '')) % 3 === 2 ? 'wings down' : 'wings up', before);
  }

  assert.equal((await user.texts('#log .entry')).length, 120);
  await user.click('#more-log');
  await soon(async () => assert.equal((await user.texts('#log .entry')).length, 360));
});

scenario('a step can be typed; after a click on a log line Space runs, and a double click stays', 'sound', async (user) => {
  await user.press('g');
  await user.page.keyboard.type('1,234\n');
  await user.reach(1234);

  await user.click('#log .entry', '1150', { count: 2, delay: 120 });
  await user.reach(1150);
  await sleep(500);
  assert.equal(await user.tick(), 1150);

  await user.press(' ');
  await soon(async () => assert.ok(await user.tick() > 1170));
});

scenario('a snapshot that omits a field gets a warning, and the true value', 'forgetful', async (user) => {
  await user.enter('#tick', '130');
  await user.see('#warnings', /Step 130.*paces is 2 rather than 130/);
  await user.press('.');
  await user.see('#values div', 'paces131');
  await user.press(',');
  await user.see('#values div', 'paces130');
});

for (const failure of ['crashes', 'asserts']) {
  scenario(`a recording that differs and then ${failure} links to both steps`, `differs and ${failure}`, async (user) => {
    await user.see('#warnings p', /Step 200.*dropped the spear/);
    await user.click('#warnings a', 'Step 50');
    await user.reach(50);
    await user.click('#warnings a', 'Step 200');
    await user.reach(200);
  });
}

scenario('in a narrow window nothing scrolls sideways, and the reason for a stop shows', 'sentry', async (user) => {
  await user.select('rest');
  await user.press('b');
  await user.see('#cause', 'Sentry entered rest');
  for (const width of [1024, 800, 640]) {
    await user.page.setViewport({ width, height: 760 });
    await soon(async () => assert.deepEqual(await user.page.evaluate(() => {
      const box = document.getElementById('cause').getBoundingClientRect();
      return [innerWidth, document.documentElement.scrollWidth, box.width > 100 && box.right <= innerWidth];
    }), [width, width, true]));
  }
});

scenario('Run does nothing before the first view, and a kept-alive request is not held back', 'sentry', async (first) => {
  const user = await first.open((page) => page.evaluateOnNewDocument(() => {
    const real = fetch;
    const gate = new Promise((done) => (window.letThrough = done));
    window.fetch = async (...request) => gate.then(() => real(...request));
  }));
  await user.see('#run:disabled');
  await user.page.click('#run');
  await user.press(' ');
  await user.page.evaluate(() => window.letThrough());
  await user.see('#status', 'Live');

  // A delayed acknowledgement holds every reply for 40 ms, so one quick reply shows there is none.
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  const times = [];
  for (let i = 0; i < 60; i++) {
    const start = performance.now();
    await new Promise((done) => get(user.address, { agent }, (reply) => reply.resume().on('end', done)));
    times.push(performance.now() - start);
  }
  agent.destroy();
  assert.ok(Math.min(...times.slice(30)) < 35, times.join());
});

// Drives the page in Chromium. The script .ci/debugger runs this, and sets the variables it reads.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { chromium } from 'playwright-core';

const { CHROMIUM, DEMO_JAR, SENTRY_GAME } = process.env;
const DEMO = ['-jar', DEMO_JAR];
const SENTRY = ['-cp', DEMO_JAR, SENTRY_GAME];
const MARKUP = '<img src=x onerror=alert(1)> & "co"';

/** Starts a Java program, and gives a scenario the page at the address that it prints first. */
function scenario(title, javaArguments, steps) {
  test(title, { timeout: 180_000 }, async () => {
    const game = spawn('java', javaArguments, { stdio: ['ignore', 'pipe', 'inherit'] });
    let browser;
    try {
      const [address] = await once(createInterface({ input: game.stdout }), 'line');
      assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/\?token=\w+$/);
      browser = await chromium.launch({ executablePath: CHROMIUM });
      const faults = [];
      const open = async () => {
        const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
        page.on('pageerror', (error) => faults.push(error.message));
        page.on('console', (message) => faults.push(message.text()));
        page.on('request', (request) => {
          if (new URL(request.url()).origin !== new URL(address).origin) faults.push(request.url());
        });
        await page.goto(address);
        await page.waitForSelector('.box.active');
        return page;
      };
      await steps(await open(), open);
      assert.deepEqual(faults, []);
    } finally {
      await browser?.close();
      game.kill();
    }
  });
}

const see = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

const lit = (page, state) => see(page, '.texts.active .name', state);

const tickOf = async (page) => Number((await page.textContent('#tick')).split(' ')[1].replaceAll(',', ''));

const reach = (page, tick) => see(page, '#tick', new RegExp(`^\\w+ ${tick.toLocaleString('en')}( |$)`));

async function select(page, state) {
  await page.locator('#stage').press('/');
  await page.keyboard.type(state);
  await page.keyboard.press('Enter');
  await see(page, '#selection-name', state);
  await see(page, '.texts.selected .name', state.split('/').at(-1));
  await page.keyboard.press('Escape');
}

async function dragTimeline(page, from, to) {
  const box = await page.locator('#timeline').boundingBox();
  await page.mouse.move(box.x + box.width * from, box.y + 10);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * to, box.y + 10, { steps: 5 });
  await page.mouse.up();
}

scenario('states light up, a false guard is named, and an event can be sent', SENTRY, async (page) => {
  await lit(page, 'rest');
  await see(page, '.label.taken', 'after 30');
  await lit(page, 'patrol');
  await see(page, '.badge.timer', /\d+ left/);
  await see(page, '.entry.refused', 'has key');

  await page.selectOption('#event', { label: 'leave' });
  await see(page, '#explanation:not(.fires)', 'has key');
  await page.selectOption('#event', { label: 'doze' });
  await see(page, '#explanation.fires');
  await page.click('#send');

  await lit(page, MARKUP);
  await see(page, '#machines', MARKUP);
  await see(page, '#log', MARKUP);
  assert.equal(await page.locator('img').count(), 0);
});

scenario('by keyboard, a breakpoint stops the game and the timeline goes back', SENTRY, async (page, open) => {
  await select(page, 'rest');
  await page.keyboard.press('b');
  await see(page, '#cause', 'Sentry entered rest');
  await lit(page, 'rest');
  const stop = await tickOf(page);
  assert.equal(stop % 50, 30);

  await page.keyboard.press('.');
  await reach(page, stop + 1);
  await see(page, '.badge.timer', '19 left');

  await page.keyboard.press('t');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await reach(page, stop - 1);
  await lit(page, 'patrol');
  await see(page, '#status', 'Past');

  await dragTimeline(page, 0.5, 0);
  await reach(page, 0);
  await page.keyboard.press('l');
  await reach(page, stop + 1);

  // With no page open the game runs on, past its breakpoint.
  await page.close();
  await new Promise((done) => setTimeout(done, 4000));
  assert.ok(await tickOf(await open()) > stop + 1);
});

scenario('a crowd shows its counts and one member; a state folds; heat counts', SENTRY, async (page) => {
  await page.locator('#stage').press('h');
  await see(page, '.badge.times', /\d/);
  await select(page, 'duty');
  await page.keyboard.press('c');
  await see(page, '.badge.inside', /patrol|rest/);
  assert.equal(await page.locator('.name', { hasText: 'patrol' }).count(), 0);

  await page.keyboard.press('m');
  await see(page, '.badge.count', '2');
  await page.locator('.name', { hasText: MARKUP }).click();
  await page.click('#list-members');
  await page.click('#members button');
  await see(page, '#selection-facts', 'Active for');
  assert.deepEqual(await page.locator('.texts.active .name').allTextContents(), [MARKUP]);
});

scenario('play --debug shows the locks of the guild, and pauses it',
  [...DEMO, 'play', 'guild', '--headless', '--debug', '--data-dir', 'data'], async (page) => {
    await see(page, '#values .false', 'member');
    await page.click('#run');
    await see(page, '#status', 'Paused');
    await page.waitForTimeout(500);
    const stop = await tickOf(page);
    await page.click('#step');
    await reach(page, stop + 1);
  });

const { steps } = JSON.parse(execFileSync('java', [...DEMO, 'simulate', 'superjack', '--record', 'duel.json']));

scenario('debug REPLAY reaches any step, forwards and back', [...DEMO, 'debug', 'duel.json'], async (page) => {
  await reach(page, 0);
  await lit(page, 'Player1FirstPick');
  await page.selectOption('#event', { label: 'PASS' });
  await see(page, '#explanation', 'PASS');
  assert.ok(await page.isDisabled('#send'));

  await select(page, 'Attack');
  await page.keyboard.press('b');
  await see(page, '#breakpoints', 'Attack');
  await page.selectOption('#speed', '60');
  await page.click('#run');
  await see(page, '#cause', 'entered Attack');
  await lit(page, /^Attack$/);
  const first = await tickOf(page);

  await dragTimeline(page, 0.2, 0.9999);
  await reach(page, steps);
  await lit(page, 'End');
  await page.click('#last-entry');
  await lit(page, /^Attack$/);
  assert.ok(await tickOf(page) > first);

  await select(page, 'Main/act/priority');
  await page.click('#last-entry');
  await lit(page, 'priority');
  await page.locator('#timeline').press('Home');
  await lit(page, 'Player1FirstPick');
});

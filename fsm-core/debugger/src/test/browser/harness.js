// Starts games and a browser for the scenarios. The script .ci/debugger sets the variables read here.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { after, test } from 'node:test';
import puppeteer from 'puppeteer-core';

const { BROWSER, BROWSER_PATH, GAMES_CLASS_PATH, DEMO_JAR } = process.env;
const PATIENCE = 45_000;
const QUICK_START = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'];

export const DEMO = [...QUICK_START, '-jar', DEMO_JAR];

export const sleep = (millis) => new Promise((done) => setTimeout(done, millis));

/** Starts a Java program, with a function that writes it a line and returns the next that it prints. */
function java(javaArguments) {
  const program = spawn('java', javaArguments, { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: program.stdout })[Symbol.asyncIterator]();
  const tell = async (line) => {
    if (line) program.stdin.write(`${line}\n`);
    return (await lines.next()).value;
  };
  return { program, tell };
}

let games;
let launched;

after(async () => {
  games?.program.kill();
  await (await launched)?.close();
});

/** Waits until a check stops throwing, and returns its result. */
export async function soon(check) {
  for (const end = Date.now() + PATIENCE; ; await sleep(40)) {
    try {
      return await check();
    } catch (failure) {
      if (Date.now() > end) throw failure;
    }
  }
}

const matches = (text, wanted) => (wanted instanceof RegExp ? wanted.test(text) : text.includes(wanted));

/** What a user can see and do on a page. */
function user(page) {
  const texts = (selector) => page.evaluate((query) => [...document.querySelectorAll(query)]
    .filter((node) => node.checkVisibility())
    .map((node) => (node.matches('input, select') ? node.value : node.textContent)), selector);
  const see = (selector, wanted = '') => soon(async () => {
    const found = await texts(selector);
    assert.ok(found.some((text) => matches(text, wanted)), `${selector} should show ${wanted}, but has ${JSON.stringify(found).slice(0, 600)}`);
  });
  const gone = (selector, wanted = '') => soon(async () => {
    assert.deepEqual((await texts(selector)).filter((text) => matches(text, wanted)), [], `${selector} should not show ${wanted}`);
  });
  /** Returns the middle of the first enabled element with that text, once it has come to rest. */
  const middleOf = (selector, wanted = '') => soon(async () => {
    const place = await page.evaluate(async (query, text) => {
      const usable = [...document.querySelectorAll(query)].filter((each) => each.checkVisibility() && !each.disabled);
      const node = usable.find((each) => each.textContent === text) ?? usable.find((each) => each.textContent.includes(text));
      if (!node?.closest('#sheet')) node?.scrollIntoView({ block: 'nearest' });
      await Promise.allSettled(document.getAnimations().map((each) => each.finished));
      const box = node?.getBoundingClientRect();
      return box?.width && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }, selector, wanted);
    assert.ok(place, `Nothing to click at ${selector} ${wanted}`);
    return place;
  });
  const click = async (selector, wanted, options) => {
    const { x, y } = await middleOf(selector, wanted);
    await page.mouse.click(x, y, options);
  };
  const type = async (selector, text) => {
    await middleOf(selector);
    // In one step, as an answer to the last change may rebuild the form at any moment.
    await page.evaluate((query) => {
      const field = document.querySelector(query);
      field.focus();
      field.select();
    }, selector);
    await page.keyboard.press('Backspace');
    await page.keyboard.type(text);
  };
  const self = {
    page, texts, see, gone, click, middleOf, type,
    press: (key) => page.keyboard.press(key),
    async enter(selector, text) {
      await type(selector, text);
      await page.keyboard.press('Enter');
    },
    choose: (selector, value) => soon(async () => assert.deepEqual(await page.select(selector, value), [value])),
    lit: (state) => see('.texts.active .name', state),
    tick: async () => Number((await texts('#tick'))[0].replaceAll(',', '')),
    reach: (tick) => soon(async () => assert.equal(await self.tick(), tick)),
    async pause() {
      await click('#run', 'Pause');
      await see('#status', 'Paused');
      // The tick that was under way still arrives.
      await sleep(300);
      return self.tick();
    },
    async select(state) {
      await self.enter('#find', state);
      await see('#selection-name', state);
      await see('.texts.selected .name', state.split('/').at(-1));
      await self.press('Escape');
    },
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 5 });
      await page.mouse.up();
    },
    async dragTimeline(from, to) {
      const box = await (await page.$('#timeline')).boundingBox();
      await self.drag({ x: box.x + box.width * from, y: box.y + 10 }, { x: box.x + box.width * to, y: box.y + 10 });
    },
  };
  return self;
}

/**
 * Gives a scenario the page of a game, which is the name of one in BrowserGames or the arguments of
 * a Java program that prints an address. A script error or a request to another origin fails it.
 */
export function scenario(title, game, steps) {
  test(title, { timeout: 300_000 }, async () => {
    launched ??= puppeteer.launch({
      browser: BROWSER,
      executablePath: BROWSER_PATH,
      args: BROWSER === 'chrome' && process.getuid() === 0 ? ['--no-sandbox'] : [],
    });
    const own = typeof game === 'function' ? java(game()) : null;
    const { tell } = own ?? (games ??= java([...QUICK_START, '-cp', GAMES_CLASS_PATH, 'dev.tickstate.debugger.BrowserGames']));
    const pages = [];
    try {
      let address = await tell(own ? '' : `start ${game}`);
      assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/\?token=\w+$/);
      const faults = [];
      const earlier = [];
      const open = async (prepare) => {
        const page = await (await launched).newPage();
        pages.push(page);
        await page.setViewport({ width: 1440, height: 900 });
        // Firefox also reports what the page has taken and shown: a refusal, or a game that has gone.
        page.on('pageerror', (error) => /^(Refusal|TypeError: NetworkError)/.test(error.message) || faults.push(error.message));
        page.on('request', (request) => {
          const allowed = ['data:', ...[address, ...earlier].map((each) => new URL(each).origin)];
          if (!allowed.some((start) => request.url().startsWith(start))) faults.push(request.url());
        });
        await prepare?.(page);
        await page.goto(address);
        if (!prepare) await user(page).see('#status', /Live|Paused|Replay|Past/);
        const runAgain = async (name) => {
          const next = await tell(`start ${name}`);
          await user(page).see('#status', 'Disconnected');
          earlier.push(address);
          address = next;
          await page.goto(address);
        };
        return Object.assign(user(page), { open, tell, address, runAgain });
      };
      const first = await open();
      await steps(first);
      if (!first.page.isClosed()) faults.push(...(await first.texts('#warnings p')).filter((text) => /undefined|null|not a function/.test(text)));
      assert.deepEqual(faults, []);
    } finally {
      await Promise.allSettled(pages.map((page) => page.close()));
      own?.program.kill();
    }
  });
}

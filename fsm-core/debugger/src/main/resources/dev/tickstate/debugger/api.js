// Requests to the game. This file's own address holds the token, and theirs are relative to it.

async function request(method, name, parameters = {}, form = null) {
  const address = new URL(name, import.meta.url);
  for (const [key, value] of Object.entries(parameters)) address.searchParams.set(key, value ?? '');
  const body = form && new URLSearchParams(Object.entries(form).map(([key, value]) => [key, value ?? '']));
  const response = await fetch(address, { method, body });
  if (!response.ok) throw Object.assign(new Error(await response.text()), { name: 'Refusal' });
  return response.json();
}

export const get = (name, parameters) => request('GET', name, parameters);

/** What may be too long for an address goes in the form. */
export const post = (name, parameters, form) => request('POST', name, parameters, form);

/** Holds the connection by which the game knows that this page is open. */
export function listen(onNews, onLoss) {
  const pulse = new EventSource(new URL('pulse', import.meta.url));
  let revision = null;
  pulse.onmessage = (message) => {
    if (message.data !== revision) onNews(() => pulse.readyState === EventSource.OPEN);
    revision = message.data;
  };
  pulse.onerror = () => {
    pulse.close();
    onLoss();
    setTimeout(() => listen(onNews, onLoss), 2000);
  };
}

/** Wraps a task so that calls during a run of it lead to one more run, not to a queue. */
export function oneAtATime(task) {
  let running = null;
  let again = false;
  async function run() {
    try {
      while (again) {
        again = false;
        await task();
      }
    } finally {
      running = null;
    }
  }
  return () => {
    again = true;
    running ??= run();
    return running;
  };
}

// Loaded ahead of the app, to move its calendar as changing the computer's date would. Time still runs.

/** It is also sent into the page as source, so it can use nothing from this file. */
function shiftClock(shift) {
  const now = Date.now.bind(Date);
  globalThis.Date = new Proxy(Date, {
    construct: (Real, given, target) =>
      Reflect.construct(Real, given.length > 0 ? given : [now() + shift], target),
    get: (Real, key) => (key === 'now' ? () => now() + shift : Real[key]),
  });
}

if (process.env.VIRIDIAN_TEST_CLOCK_SHIFT) shiftClock(Number(process.env.VIRIDIAN_TEST_CLOCK_SHIFT));

if (process.type === 'browser') {
  const { utilityProcess } = require('electron');
  const fork = utilityProcess.fork.bind(utilityProcess);
  utilityProcess.fork = (path, args, options) =>
    fork(path, args, { ...options, env: { ...process.env, NODE_OPTIONS: `--require "${__filename}"` } });
}

module.exports = { shiftClock };

// Preloaded into a test's server, so that no test waits out a minute or an hour. SIGUSR2 skips a minute.
let skippedMs = Number(new URL(import.meta.url).searchParams.get('ms'));
const realNow = Date.now;
Date.now = () => realNow() + skippedMs;
process.on('SIGUSR2', () => {
  skippedMs += 60_000;
});

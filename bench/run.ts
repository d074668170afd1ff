// `npm run bench`, or `npm run bench -- solitaire` for one part.
import { cpus } from 'node:os';
import { benchFullRoom } from './full-room.ts';
import { benchMastermind } from './mastermind.ts';
import { benchSolitaire } from './solitaire.ts';
import { benchStartUp } from './start-up.ts';

// Mastermind goes before solitaire, because it reports the process's peak memory.
const PARTS: Record<string, () => Iterable<string>> = {
  'start-up': benchStartUp,
  mastermind: benchMastermind,
  solitaire: benchSolitaire,
  'full-room': benchFullRoom,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
console.log(`Node ${process.versions.node}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const name of wanted) {
  const part = PARTS[name];
  if (!part) throw new Error(`There is no benchmark "${name}". Choose from ${Object.keys(PARTS).join(', ')}.`);
  for (const line of part()) console.log(line);
}

import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { testServer } from '../../server/src/testing/test-server.ts';
import { piped } from './testing/command.ts';
import { exampleCases } from './testing/example-bots.ts';

exampleCases('python3', 'py', 1);

test('a Python program that forgets to flush is told so', async () => {
  const program = 'import sys\nfor line in sys.stdin: print("BBGG")';
  // -E keeps a PYTHONUNBUFFERED in the environment from hiding the mistake.
  const { stdout } = await piped(['arena', '--seconds', '2', '--json', '--', 'python3', '-E', '-c', program]);
  expect(JSON.parse(stdout).failures).toMatchObject([{ reason: 'not_flushed' }]);
});

test("the docs' curl commands create a room, guess and follow it", async () => {
  const { url } = await testServer();
  const blocks = readFileSync('docs/programs.md', 'utf8').match(/(?<=^```sh\n).*?(?=^```)/gms);
  const [create, play] = blocks.filter((block) => block.includes('curl'));
  const shell = async (script) =>
    (
      await promisify(execFile)('sh', ['-c', script.replaceAll('localhost:3000', url)], {
        env: { PATH: process.env.PATH },
      })
    ).stdout;
  const [created, token] = (await shell(`${create}echo; echo $TOKEN`)).split('\n');
  const answers = await shell(`TOKEN=${token}\n${play.replaceAll('KM3T9X', JSON.parse(created).code)}`);
  expect(answers.match(/(?<="you":{"role":")\w+|BBGG/g)).toEqual(['player', 'BBGG', 'spectator', 'BBGG']);
});

test("the docs' Python creates a room and guesses", async () => {
  const { url } = await testServer();
  const [program] = readFileSync('docs/programs.md', 'utf8').match(/(?<=^```python\n).*?(?=^```)/ms);
  const { stdout } = await promisify(execFile)('python3', ['-c', program.replace('http://localhost:3000', url)]);
  expect(stdout).toContain("'guess': 'BBGG'");
});

#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { addServe } from './commands/serve.ts';

const program = new Command('pegroom')
  .description(`${manifest.description}.`)
  .version(manifest.version)
  .showSuggestionAfterError(false);
addServe(program);
await program.parseAsync();

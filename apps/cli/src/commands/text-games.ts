import { type Rules, SHAPE_NAMES, SHAPES } from '@pegroom/core';
import { Game, HOW_TO_JUMP, MarbleSolitaireControllerImpl, MODELS } from '@pegroom/text';
import type { Command } from 'commander';
import { type BoardFlags, startFromFlags, withBoardFlags, withRulesFlags } from '../game-flags.ts';

export function addTextGames(program: Command): void {
  withRulesFlags(program.command('mastermind'))
    .description("break the computer's code")
    .option('--reveal', 'show the code before every guess')
    .addHelpText('after', '\nCtrl-D quits.\n\nExample:\n  pegroom mastermind --pegs 5 --colors BGOPRYM')
    .action(({ reveal, ...rules }: Partial<Rules> & { reveal?: boolean }) => new Game(reveal, rules).runGames());

  for (const shape of SHAPE_NAMES) {
    withBoardFlags(program.command(shape))
      .description(`play Marble Solitaire on the ${shape} board (size ${SHAPES[shape].defaultSize} by default)`)
      .addHelpText('after', `\n${HOW_TO_JUMP} Type q to quit.\n\nExample:\n  pegroom ${shape} -size 4 -hole 4 4`)
      .action((flags: BoardFlags) => {
        const { size, hole } = startFromFlags(shape, flags);
        return new MarbleSolitaireControllerImpl(process.stdin, process.stdout).playGame(
          new MODELS[shape](size, ...hole),
        );
      });
  }
}

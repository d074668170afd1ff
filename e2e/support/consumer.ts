// Type-checked against the installed package. Each expected error shows that a type has not decayed to `any`.
import {
  EuropeanSolitaireModelImpl,
  feedback,
  Game,
  type MarbleSolitaireController,
  MarbleSolitaireControllerImpl,
  type MarbleSolitaireModel,
} from 'pegroom';
import { RoomClient, type View } from 'pegroom/client';
import { startServer } from 'pegroom/server';
import { nextGuess } from 'pegroom/solver';

const model: MarbleSolitaireModel = new EuropeanSolitaireModelImpl(3, 0, 2);
const controller: MarbleSolitaireController = new MarbleSolitaireControllerImpl(process.stdin, process.stdout);
await controller.playGame(model);
await new Game(true, { pegs: 5 }).runGames();
// @ts-expect-error: there is no fifth constructor.
new EuropeanSolitaireModelImpl(3, 0, 2, 1);
// @ts-expect-error: feedback has no such field.
feedback('BRGR', 'PRBP').grey;
// @ts-expect-error: rules need their colours.
nextGuess({ pegs: 4, repeats: true }, []);

const { url } = await startServer({ port: 0 });
const client = new RoomClient(url, { name: 'Bot', settings: { mode: 'run', game: { kind: 'mastermind' } } });
const view: View = (await client.until()).view;
// @ts-expect-error: only a solitaire game has a score.
view.game.score;
// @ts-expect-error: a guess needs its code.
await client.send({ type: 'guess' });

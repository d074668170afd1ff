import {
  awaitedCode,
  type Command,
  commandFor,
  hasControls,
  isPlayerOrHost,
  type RoomClient,
  roundHasEnded,
  type View,
} from '@pegroom/client';
import { type Dialogue, isQuit, JumpReader, readYesOrNo, renderInvalidMove, splitWords } from '@pegroom/text';
import { printable } from './narrate.ts';

const mayGoOn = (view: View): boolean => isPlayerOrHost(view) && roundHasEnded(view);

function awaitsInput(view: View): boolean {
  // The next move would only replace this vote, so it is kept for the next.
  if (view.you.vote) return false;
  return (view.game.kind === 'solitaire' && hasControls(view)) || mayGoOn(view) || !!awaitedCode(view);
}

/** Turns typed lines into commands, until the person leaves or the input ends. */
export async function playInRoom(client: RoomClient, dialogue: Dialogue): Promise<void> {
  const jumps = new JumpReader((complaint) => dialogue.say(complaint));

  /** A person is answered at once. A file cannot see whose turn it is, so its lines wait for theirs. */
  async function viewWhen(isReady: (view: View) => boolean): Promise<View> {
    return (await client.until(({ view }) => dialogue.isInteractive || isReady(view))).view;
  }

  async function send(command: Command): Promise<void> {
    const view = client.state.room?.view;
    const ack = await client.send(view ? commandFor(view, command) : command);
    if (ack.ok || client.state.status === 'ended') return;
    // If the other player asked for the next round first, it has begun all the same.
    if (command.type === 'nextRound' && ack.error.code === 'stale') return;
    const reason = printable(ack.error.message);
    dialogue.say(command.type === 'jump' ? renderInvalidMove(reason) : reason);
  }

  async function playCode(code: string): Promise<void> {
    const type = awaitedCode(await viewWhen((view) => !!awaitedCode(view)));
    await (type ? send({ type, code }) : dialogue.say('It is not your turn.'));
  }

  for (let line = await dialogue.listen(); line !== undefined; line = await dialogue.listen()) {
    if (isQuit(line)) return;
    const view = await viewWhen(awaitsInput);
    // "NO" is a code too, where a code has two pegs.
    const answer = mayGoOn(view) || line.length === 1 ? readYesOrNo(line) : undefined;
    if (answer === false && mayGoOn(view)) return;
    if (answer !== undefined) {
      if (mayGoOn(view)) await send({ type: 'nextRound' });
    } else if (view.game.kind === 'mastermind') {
      await playCode(line);
    } else {
      for (const word of splitWords(line)) {
        if (isQuit(word)) return;
        const isUndo = /^(u|undo)$/i.test(word);
        const jump = isUndo ? undefined : jumps.take(word);
        if (isUndo || jump) await viewWhen(awaitsInput);
        if (isUndo) await send({ type: 'undo' });
        if (jump) await send({ type: 'jump', ...jump });
      }
    }
  }
  // A file that ends on a code still gets to see how the code fared, and a student follows the lesson to its end.
  await viewWhen((view) => view.you.role !== 'student' && awaitsInput(view));
}

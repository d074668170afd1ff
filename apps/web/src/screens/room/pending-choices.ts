import type { Snapshot } from '@pegroom/client';
import type { Command, View } from '@pegroom/protocol';

function choose(view: View, command: Command): View {
  if (command.type === 'list') return { ...view, listed: command.listed };
  if (command.type !== 'setOptions' || !view.lesson) return view;
  const { type, ...options } = command;
  return { ...view, lesson: { ...view.lesson, ...options } };
}

/** The room with the ticks that are on their way, so that a checkbox changes at once, and back if it is refused. */
export function withPendingChoices(room: Snapshot, pending: readonly Command[]): Snapshot {
  const view = pending.reduce(choose, room.view);
  return view === room.view ? room : { ...room, view };
}

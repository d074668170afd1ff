import type { View } from '@pegroom/protocol';
import type { Seat } from './events.ts';
import type { Audience } from './mode.ts';
import { isComputer, type Room } from './room.ts';

/** What everyone in one audience sees, and so what patches are computed from. */
export function viewFor({ settings, watchCode, seats, play }: Room, audience: Audience): View {
  return {
    you: { role: audience === 'spectator' ? audience : play.roleOf(audience) },
    settings,
    watchCode,
    players: seats
      .filter(({ kind }) => kind !== 'student')
      .map((seat) => ({ id: seat.id, name: seat.name, role: play.roleOf(seat.kind), computer: isComputer(seat) })),
    ...play.view(audience, seats),
  };
}

/** Adds who the viewer is. That never changes, so one patch still fits the whole audience. */
export function personalize(view: View, seat: Seat | undefined): View {
  return seat ? { ...view, you: { role: view.you.role, id: seat.id, name: seat.name } } : view;
}

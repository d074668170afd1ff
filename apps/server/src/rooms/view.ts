import type { View } from '@pegroom/protocol';
import type { Audience, Play } from './mode.ts';
import { isComputer, type Seat } from './seats.ts';

/** The parts of a room that a view may draw on. */
export interface Viewable extends Pick<View, 'settings' | 'watchCode' | 'listed'> {
  readonly seats: readonly Seat[];
  readonly play: Play;
  readonly games?: { readonly count: number };
}

/** What everyone in one audience sees, and so what patches are computed from. */
export function viewFor({ settings, watchCode, listed, games, seats, play }: Viewable, audience: Audience): View {
  return {
    you: { role: audience === 'spectator' ? audience : play.roleOf(audience) },
    settings,
    watchCode,
    listed,
    games: games?.count ?? 0,
    players: seats
      .filter(({ kind }) => kind !== 'student')
      .map((seat) => ({ id: seat.id, name: seat.name, role: play.roleOf(seat.kind), computer: isComputer(seat) })),
    ...play.view(audience, seats),
  };
}

/** Adds who the viewer is. No move changes that, so one patch still fits the whole audience. */
export function personalize(view: View, seat: Seat | undefined): View {
  return seat ? { ...view, you: { role: view.you.role, id: seat.id, name: seat.name } } : view;
}

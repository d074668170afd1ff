import { readRoomCode } from '@pegroom/protocol';
import { isRoomKind, type RoomKind } from './screens/room-kinds.ts';

const CLASS_PAGES = ['report', 'next-game', 'my-game'] as const;

/** What a room shows in place of its table. A number is the finished game under review. */
export type RoomPage = number | (typeof CLASS_PAGES)[number];

export type Route =
  | { readonly screen: 'home' | 'open' | 'lost' }
  | { readonly screen: 'settings'; readonly kind: RoomKind }
  | { readonly screen: 'embed'; readonly code: string }
  | { readonly screen: 'replay'; readonly code: string; readonly game: number }
  | { readonly screen: 'projector'; readonly code: string; readonly key?: string }
  /** `key` is one that moves a seat here. */
  | { readonly screen: 'room'; readonly code: string; readonly page?: RoomPage; readonly key?: string };

export function currentRoute(): Route {
  const path = location.pathname.slice(new URL(document.baseURI).pathname.length);
  const [section = '', name, game] = path.toLowerCase().split('/');
  if (!section) return { screen: 'home' };
  if (section === 'open') return { screen: 'open' };
  if (section === 'new' && isRoomKind(name)) return { screen: 'settings', kind: name };
  if (!name) return { screen: 'lost' };
  const code = readRoomCode(decodeURIComponent(name));
  if (section === 'embed') return { screen: 'embed', code };
  if (section === 'replay' && Number(game)) return { screen: 'replay', code, game: Number(game) };
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (section === 'projector') return { screen: 'projector', code, key: fragment.get('key') ?? undefined };
  if (section !== 'r') return { screen: 'lost' };
  const page = Number(fragment.get('game')) || CLASS_PAGES.find((each) => fragment.has(each));
  return { screen: 'room', code, page, key: fragment.get('seat') ?? undefined };
}

export function roomPath(code: string, page?: RoomPage): string {
  return `r/${encodeURIComponent(code)}${page ? `#${typeof page === 'number' ? 'game=' : ''}${page}` : ''}`;
}

/** The key goes in the fragment, which no request carries. */
export function seatPath(code: string, key: string): string {
  return `${roomPath(code)}#seat=${key}`;
}

export function projectorPath(code: string, key?: string): string {
  return `projector/${encodeURIComponent(code)}${key ? `#key=${key}` : ''}`;
}

export function replayPath(code: string, game: number): string {
  return `replay/${encodeURIComponent(code)}/${game}`;
}

export function embedPath(code: string): string {
  return `embed/${encodeURIComponent(code)}`;
}

/** `path` is relative to the home page. */
export function navigate(path: string, how: 'pushState' | 'replaceState' = 'pushState'): void {
  history[how](null, '', new URL(path, document.baseURI));
  dispatchEvent(new PopStateEvent('popstate'));
  scrollTo(0, 0);
}

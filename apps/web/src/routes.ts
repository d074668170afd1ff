import { readRoomCode } from '@pegroom/protocol';
import { isRoomKind, type RoomKind } from './screens/room-kinds.ts';

export type Route =
  | { readonly screen: 'home' | 'lost' }
  | { readonly screen: 'settings'; readonly kind: RoomKind }
  | { readonly screen: 'room'; readonly code: string };

export function currentRoute(): Route {
  const path = location.pathname.slice(new URL(document.baseURI).pathname.length);
  const [section, name] = path.split('/');
  if (!section) return { screen: 'home' };
  if (section === 'new' && isRoomKind(name)) return { screen: 'settings', kind: name };
  if (section.toLowerCase() === 'r' && name) return { screen: 'room', code: readRoomCode(decodeURIComponent(name)) };
  return { screen: 'lost' };
}

export function roomPath(code: string): string {
  return `r/${encodeURIComponent(code)}`;
}

/** `path` is relative to the home page. */
export function navigate(path: string): void {
  history.pushState(null, '', new URL(path, document.baseURI));
  dispatchEvent(new PopStateEvent('popstate'));
  scrollTo(0, 0);
}

import { readRoomCode } from '@pegroom/protocol';

/** Splits a room's link, such as `http://192.168.1.20:3000/r/KM3T9X`. The `http://` may be left out. */
export function parseRoomUrl(link: string): { serverUrl: string; code: string } {
  const [, server, code] = /^(.+)\/r\/([^/?#]+)\/?(?:[?#]|$)/i.exec(link.trim()) ?? [];
  if (!server || !code)
    throw new RangeError("A room's link ends in /r/ and its code, as in http://localhost:3000/r/KM3T9X.");
  return { serverUrl: parseServerUrl(server), code: readRoomCode(code.replace(/%20/g, ' ')) };
}

/** A server's home page, without the closing slash. The `http://` may be left out. */
export function parseServerUrl(address: string): string {
  try {
    const { protocol, origin, pathname } = new URL(address.includes('://') ? address : `http://${address.trim()}`);
    if (protocol === 'http:' || protocol === 'https:') return origin + pathname.replace(/\/$/, '');
  } catch {
    // Refused below, in plainer words.
  }
  throw new RangeError("A server's address looks like http://localhost:3000.");
}

import { msg, type StrResult, str } from '@lit/localize';
import { languageTag } from '@pegroom/core';
import type { ErrorCode, RoomError } from '@pegroom/protocol';
import { isTranslation } from './speak.ts';

/** Under a plain type, because the extractor knows `msg` by its type and wants a literal in every call. */
const lookUp: (template: StrResult) => string = msg;

const GENERAL: Readonly<Record<ErrorCode, () => string>> = {
  bad_request: () => msg('The server could not use that. Check it and try again.'),
  no_such_room: () => msg('There is no room with that code. Check it and try again.'),
  seat_taken: () => msg('No seat is free. You can watch as a spectator.'),
  not_allowed: () => msg('You cannot do that here.'),
  illegal_move: () => msg('That move is not possible now.'),
  stale: () => msg('The board changed before your move arrived. Look again, then play.'),
  rate_limited: () => msg('That was too fast. Wait a second, then try again.'),
  unavailable: () => msg('The server cannot answer just now. Try again in a moment.'),
};

/** A message that the server or the worker made in English. It is found if its values, and nothing else, are digits. */
export function translateEnglish(message: string): string | undefined {
  if (languageTag() === 'en' || isTranslation(message)) return message;
  const strings = message.split(/\d+/);
  const translated = lookUp(str(Object.assign(strings, { raw: strings }), ...(message.match(/\d+/g) ?? [])));
  return translated === message ? undefined : translated;
}

export function translateRefusal({ code, message }: RoomError): string {
  return translateEnglish(message) ?? GENERAL[code]();
}

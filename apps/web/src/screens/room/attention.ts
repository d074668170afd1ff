import { msg } from '@lit/localize';
import { awaitedCode, headlineOf, isPlayerOrHost, rematchOfferer } from '@pegroom/client';
import type { View } from '@pegroom/protocol';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Chime } from '../../device/chime.ts';
import type { Device } from '../../device/device.ts';

/** What an opponent is waiting for this person to do. */
function callOf(view: View): 'rematch' | 'turn' | undefined {
  if (!view.match || !isPlayerOrHost(view) || view.players.length < 2) return undefined;
  const offerer = rematchOfferer(view);
  if (offerer && offerer.id !== view.you.id) return 'rematch';
  return awaitedCode(view) && 'turn';
}

function titleOf(view: View): string {
  const [call, headline] = [callOf(view), headlineOf(view)];
  const words = call && { rematch: msg('Rematch?'), turn: msg('Your turn') }[call];
  return `${words && !headline.startsWith(words) ? `${words} · ` : ''}${headline} · Pegroom`;
}

/** Calls someone back from another tab, by the title and, if they have asked for it, a chime. */
export class Attention implements ReactiveController {
  readonly chime = new Chime();
  #view: View | undefined;
  readonly #host: ReactiveControllerHost & { readonly device: Device };

  constructor(host: ReactiveControllerHost & { readonly device: Device }) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('click', this.#unlock);
  }

  hostDisconnected(): void {
    removeEventListener('click', this.#unlock);
    this.chime.close();
  }

  hostUpdated(): void {
    if (this.#view) document.title = titleOf(this.#view);
  }

  follow(before: View | undefined, view: View): void {
    this.#view = view;
    const call = callOf(view);
    if (call && before && callOf(before) !== call && this.#wantsSound) this.chime.play();
  }

  get #wantsSound(): boolean {
    return this.#host.device.preferences.value.sound;
  }

  readonly #unlock = (): void => {
    if (this.#wantsSound) this.chime.unlock();
  };
}

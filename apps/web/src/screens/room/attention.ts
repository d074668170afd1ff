import { awaitedCode, headlineOf, playsTheBoard, rematchOfferer } from '@pegroom/client';
import type { View } from '@pegroom/protocol';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Chime } from '../../device/chime.ts';
import type { Device } from '../../device/device.ts';

/** What an opponent is waiting for this person to do. */
function callOf(view: View): string | undefined {
  if (!view.match || !playsTheBoard(view) || view.players.length < 2) return undefined;
  const offerer = rematchOfferer(view);
  if (offerer && offerer.id !== view.you.id) return 'Rematch?';
  return awaitedCode(view) && 'Your turn';
}

/** Calls someone back from another tab, by the title and, if they have asked for it, a chime. */
export class Attention implements ReactiveController {
  readonly chime = new Chime();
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

  follow(before: View | undefined, view: View): void {
    const [call, headline] = [callOf(view), headlineOf(view)];
    document.title = `${call && !headline.startsWith(call) ? `${call} · ` : ''}${headline} · Pegroom`;
    if (call && before && callOf(before) !== call && this.#wantsSound) this.chime.play();
  }

  get #wantsSound(): boolean {
    return this.#host.device.preferences.value.sound;
  }

  readonly #unlock = (): void => {
    if (this.#wantsSound) this.chime.unlock();
  };
}

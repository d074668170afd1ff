import type { RoomClient } from '@pegroom/client';
import type { ReactiveController } from 'lit';

/** Has a screen's connection checked as soon as the device wakes or comes online. */
export function onWaking(client: () => RoomClient | undefined): ReactiveController {
  const wake = (): void => {
    if (!document.hidden) client()?.wake();
  };
  return {
    hostConnected() {
      addEventListener('online', wake);
      document.addEventListener('visibilitychange', wake);
    },
    hostDisconnected() {
      removeEventListener('online', wake);
      document.removeEventListener('visibilitychange', wake);
    },
  };
}

import { msg, str } from '@lit/localize';
import type { ClassSettings } from '@pegroom/protocol';
import { html } from 'lit';
import { Lazy, lazyElement } from '../../parts/lazy.ts';
import type { ModeUi } from '../mode.ts';

export const classUi: ModeUi<ClassSettings> = {
  title: ({ homework }, game) => (homework ? msg('Homework') : msg(str`${game} class`)),
  hasHost: true,
  setup: new Lazy(async () => (await import('./setup.ts')).setup),
  room: new Lazy(async () => (await import('./room.ts')).room),
  pages: {
    names: ['report', 'next-game', 'my-game'],
    render: (context, name) =>
      lazyElement(
        'class-page',
        () => import('./class-page.ts'),
        html`<class-page .page=${name} .context=${context}></class-page>`,
      ),
  },
  screens: {
    projector: (code, key, storage) =>
      lazyElement(
        'projector-screen',
        () => import('./projector.ts'),
        html`<projector-screen .storage=${storage} .code=${code} .key=${key}></projector-screen>`,
      ),
  },
};

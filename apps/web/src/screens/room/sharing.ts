import { msg } from '@lit/localize';
import { hasFreeSeat, isPlayerOrHost, type Snapshot } from '@pegroom/client';
import type { Command, View } from '@pegroom/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import type { ShareBase } from '../../device/share-base.ts';
import { checkField } from '../../parts/fields.ts';
import { shareCard } from '../../parts/share-card.ts';
import { embedPath } from '../../routes.ts';

function forWatchers(view: View, base: ShareBase, send: (command: Command) => void): TemplateResult {
  const isCreator = view.players[0]?.id === view.you.id;
  return html`
    ${shareCard(base, view.watchCode, msg('Watch link'))}
    ${isCreator ? checkField(msg('List it on the home page'), view.listed, (listed) => send({ type: 'list', listed })) : nothing}
    <details>
      <summary>${msg('The board alone, for a stream or a web page')}</summary>
      <copy-field .label=${msg('Board-only link')} .text=${base.url + embedPath(view.watchCode)}></copy-field>
    </details>
  `;
}

export function sharing(
  { code, view }: Snapshot,
  base: ShareBase,
  send: (command: Command) => void,
): TemplateResult | undefined {
  if (view.you.role === 'student') return undefined;
  const watching = forWatchers(view, base, send);
  if (!(hasFreeSeat(view) || view.lesson) || !isPlayerOrHost(view))
    return html`<section class="card"><h2>${msg('Let others watch')}</h2>${watching}</section>`;
  const isAlone = Object.keys(view.students ?? {}).length === 0;
  return html`
    <section class="card invitation ${isAlone ? 'urgent' : ''}">
      <h2>${view.match ? msg('Invite your opponent') : msg('Join this class')}</h2>
      ${view.lesson?.locked ? html`<p class="error">${msg('The room is locked.')}</p>` : nothing}
      ${shareCard(base, code, msg('Invite link'))}
      <details><summary>${msg('A link for watching only')}</summary>${watching}</details>
    </section>
  `;
}

import type { Command } from '@pegroom/protocol';
import type { TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { PageElement } from '../../element.ts';
import { button } from '../../parts/button.ts';

/** The teacher's controls for one way to play. What they choose goes out as `command`. */
export class Desk extends PageElement {
  @property({ type: Boolean }) isSending = false;

  protected send(command: Command): void {
    this.emit('command', command);
  }

  /** It waits for the answer to the last one, so that a double click is one command. */
  protected command(label: string, command: Command, primary = false): TemplateResult {
    return button(label, () => this.send(command), { primary, disabled: this.isSending });
  }
}

import type { Pointer } from '@pegroom/protocol';
import type { Arrow } from '../boards/solitaire/jump-arrows.ts';
import type { Hint } from './hint-button.ts';

/** The first jump of a solitaire hint. */
export function hintArrows(hint: Hint | Pointer['hint']): Arrow[] {
  return hint && 'line' in hint ? hint.line.slice(0, 1).map((jump) => ({ ...jump, kind: 'best' })) : [];
}

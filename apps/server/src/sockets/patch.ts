import type { Patch, View } from '@pegroom/protocol';
import jsonPatch from 'fast-json-patch';

export function diffViews(before: View, after: View): Patch {
  return jsonPatch
    .compare(before, after)
    .filter((step) => step.op === 'add' || step.op === 'replace' || step.op === 'remove');
}

import { normalize } from '@pegroom/core';

/** Nothing if the answer is neither. */
export function readYesOrNo(answer: string): boolean | undefined {
  const word = normalize(answer);
  if (/^(y|yes)[\s,;.!]*$/i.test(word)) return true;
  return /^(n|no)[\s,;.!]*$/i.test(word) ? false : undefined;
}

export function isQuit(word: string): boolean {
  return word === 'q' || word === 'Q';
}

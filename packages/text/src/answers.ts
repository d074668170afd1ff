/** Nothing if the answer is neither. */
export function readYesOrNo(answer: string): boolean | undefined {
  const word = answer.normalize('NFKC').replace(/[\s,;.!]+$/, '');
  if (/^(y|yes)$/i.test(word)) return true;
  return /^(n|no)$/i.test(word) ? false : undefined;
}

export function isQuit(word: string): boolean {
  return word === 'q' || word === 'Q';
}

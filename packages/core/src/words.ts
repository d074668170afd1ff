/** "1 peg", "4 pegs". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** Someone's input in quotes, cut short, with whatever a terminal would obey or hide replaced. */
export function quoted(input: string): string {
  const characters = [...input.replace(/\p{C}/gu, '\ufffd')];
  return `"${characters.slice(0, 20).join('')}${characters.length > 20 ? '…' : ''}"`;
}

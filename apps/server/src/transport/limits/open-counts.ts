/** How many connections or sessions each address has open, against one limit. */
export class OpenCounts {
  readonly limit: number;
  readonly #byAddress = new Map<string, number>();

  constructor(limit: number) {
    this.limit = limit;
  }

  isFull(address: string): boolean {
    return (this.#byAddress.get(address) ?? 0) >= this.limit;
  }

  count(address: string, change: 1 | -1): void {
    const open = (this.#byAddress.get(address) ?? 0) + change;
    if (open > 0) this.#byAddress.set(address, open);
    else this.#byAddress.delete(address);
  }
}

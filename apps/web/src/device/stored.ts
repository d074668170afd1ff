import type * as z from 'zod';

export type Area = 'localStorage' | 'sessionStorage';
export type Browser = Pick<Window, Area>;

/** One value in the browser's storage. Its schema must make something of anything, `undefined` included. */
export class Stored<Value> {
  readonly #storage: () => Storage;
  readonly #key: string;
  readonly #schema: z.ZodType<Value>;
  /** Stands in where the browser refuses to store, so that the value at least lasts until a reload. */
  #unstored: { value: Value } | undefined;

  constructor(browser: Browser, area: Area, key: string, schema: z.ZodType<Value>) {
    this.#storage = () => browser[area];
    this.#key = key;
    this.#schema = schema;
  }

  get value(): Value {
    if (this.#unstored) return this.#unstored.value;
    try {
      return this.#schema.parse(JSON.parse(this.#storage().getItem(this.#key) ?? ''));
    } catch {
      return this.#schema.parse(undefined);
    }
  }

  set value(value: Value) {
    try {
      this.#storage().setItem(this.#key, JSON.stringify(value) ?? '');
      this.#unstored = undefined;
    } catch {
      this.#unstored = { value };
    }
  }
}

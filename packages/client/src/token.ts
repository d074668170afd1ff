/** 128 random bits. `crypto.randomUUID` is missing on plain HTTP, but `getRandomValues` is not. */
export function newToken(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

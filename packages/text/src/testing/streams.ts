import { PassThrough, Writable } from 'node:stream';

export const typed = (text) => new PassThrough().end(text);

export function screen() {
  const output = new Writable({
    write(chunk, _encoding, done) {
      output.text += chunk;
      done();
    },
  });
  return Object.assign(output, { text: '' });
}

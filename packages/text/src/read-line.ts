import { finished, type Readable } from 'node:stream';

const MAX_LINE_LENGTH = 1024 * 1024;

/**
 * The next line, or nothing once the input has ended. Unlike `readline` it takes no more than that from the stream
 * and leaves it paused, so that one game can follow another on one input, and a finished program can exit.
 */
export function readLine(input: Readable, signal: AbortSignal): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    let line = '';

    function stop(): void {
      input.pause().off('data', onText);
      stopWatching();
      signal.removeEventListener('abort', onAbort);
    }

    function onAbort(): void {
      stop();
      reject(signal.reason);
    }

    function onText(text: string): void {
      const lineBreak = /\r\n?|\n/.exec(text);
      line += text.slice(0, lineBreak?.index);
      if (line.length > MAX_LINE_LENGTH) {
        stop();
        reject(new RangeError('A line of input is longer than 1 MiB.'));
      } else if (lineBreak) {
        stop();
        const rest = text.slice(lineBreak.index + lineBreak[0].length);
        if (rest) input.unshift(rest);
        resolve(line);
      }
    }

    const stopWatching = finished(input, { writable: false }, (error) => {
      stop();
      if (error && error.code !== 'ERR_STREAM_PREMATURE_CLOSE') reject(error);
      else resolve(line || undefined);
    });
    signal.addEventListener('abort', onAbort);
    if (!input.readableEncoding) input.setEncoding('utf8');
    input.on('data', onText).resume();
  });
}

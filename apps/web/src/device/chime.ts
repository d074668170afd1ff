const NOTES_HZ = [660, 880];
const NOTE_SECONDS = 0.14;

/** Two soft notes, made on the spot so that there is no file to fetch. */
export class Chime {
  #audio: AudioContext | undefined;

  /** Browsers let a page make sound only after it has done this during a tap or a key press. */
  unlock(): AudioContext {
    this.#audio ??= new AudioContext();
    void this.#audio.resume();
    return this.#audio;
  }

  play(): void {
    const audio = this.unlock();
    for (const [index, frequency] of NOTES_HZ.entries()) {
      const start = audio.currentTime + index * NOTE_SECONDS;
      const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
      volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 3 * NOTE_SECONDS);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 3 * NOTE_SECONDS);
    }
  }

  close(): void {
    void this.#audio?.close();
    this.#audio = undefined;
  }
}

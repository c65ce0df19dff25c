export type Sound = 'open' | 'cascade' | 'flag' | 'won' | 'lost';

/** Pitches in hertz, played one after another. */
const TUNES: Record<Sound, readonly number[]> = {
  open: [520],
  cascade: [520, 660, 780],
  flag: [880],
  won: [523, 659, 784, 1047, 1319],
  lost: [220, 175, 131],
};
const NOTE_SECONDS = 0.07;
const VOLUME = 0.06;

let audio: AudioContext | undefined;

export function playSound(sound: Sound): void {
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, frequency] of TUNES[sound].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + NOTE_SECONDS * 2;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}

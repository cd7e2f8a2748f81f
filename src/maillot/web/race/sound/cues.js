/** The race's few sounds, each made on the spot from noise and plain tones. */

/** @typedef {keyof typeof CUES} Cue */
/** @typedef {{at?: number, lasts: number, level: number, attack?: number}} Envelope In seconds. */

/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const noises = new WeakMap();

/**
 * Lets a source swell and die away.
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} last the end of its chain
 * @param {Envelope} envelope
 */
function sound(source, last, { at = 0, lasts, level, attack = 0.004 }) {
  const { context } = source;
  const start = context.currentTime + at;
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(level, start + attack);
  volume.gain.exponentialRampToValueAtTime(0.0005, start + lasts);
  last.connect(volume).connect(context.destination);
  source.start(start);
  source.stop(start + lasts);
}

/**
 * @param {BaseAudioContext} context
 * @param {number} frequency
 * @param {Envelope} envelope
 * @param {OscillatorType} [type]
 */
function tone(context, frequency, envelope, type = "sine") {
  const source = new OscillatorNode(context, { frequency, type });
  sound(source, source, envelope);
}

/**
 * Noise in a band of frequencies.
 * @param {BaseAudioContext} context
 * @param {number} frequency
 * @param {number} Q how narrow the band is
 * @param {Envelope} envelope
 */
function rush(context, frequency, Q, envelope) {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate });
    buffer.copyToChannel(
      Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
      0,
    );
    noises.set(context, buffer);
  }
  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  sound(source, source.connect(new BiquadFilterNode(context, { type: "bandpass", frequency, Q })), envelope);
}

/** @satisfies {Record<string, (context: BaseAudioContext) => void>} */
export const CUES = {
  /** A bicycle bell, struck twice. */
  bell(context) {
    for (const at of [0, 0.11]) {
      tone(context, 2093, { at, lasts: 0.8, level: 0.06 });
      tone(context, 3170, { at, lasts: 0.4, level: 0.025 });
    }
  },
  card(context) {
    rush(context, 2600, 0.8, { lasts: 0.09, level: 0.14, attack: 0.02 });
  },
  die(context) {
    for (const [bounce, at] of [0, 0.09, 0.155, 0.2].entries())
      rush(context, 1500 + bounce * 180, 5, { at, lasts: 0.04, level: 0.6 / (bounce + 1) });
  },
  whoosh(context) {
    rush(context, 900, 0.7, { lasts: 0.5, level: 0.2, attack: 0.16 });
  },
  hiss(context) {
    tone(context, 110, { lasts: 0.15, level: 0.16 });
    rush(context, 5200, 1.2, { lasts: 0.9, level: 0.1 });
  },
  horn(context) {
    for (const [note, frequency] of [392, 311].entries())
      tone(context, frequency, { at: note * 0.17, lasts: 0.3, level: 0.08, attack: 0.03 }, "triangle");
  },
  crowd(context) {
    for (const frequency of [520, 1100])
      rush(context, frequency, 1.4, { lasts: 2.6, level: 0.17, attack: 0.5 });
  },
};

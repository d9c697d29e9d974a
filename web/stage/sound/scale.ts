/** A minor, which the music and the sounds share. */
const SCALE = [0, 2, 3, 5, 7, 8, 10];

/** The semitones to a place in the scale, counted from 0 and on through the octaves. */
export function scalePitch(degree: number): number {
  return 12 * Math.floor(degree / SCALE.length) + SCALE[degree % SCALE.length]!;
}

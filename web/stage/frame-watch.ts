/** Between one and two frames of a 60 Hz display. */
const LONG_FRAME_MS = 25;
/** A third of the frames doubled is 45 frames a second. */
const LONG_SHARE = 1 / 3;
/** A verdict needs both, so that no single hitch decides it. */
const SAMPLE_MS = 2000;
const SAMPLE_FRAMES = 20;

/** Judges a stream of frames, one sample after another. */
export class FrameWatch {
  private elapsedMs = 0;
  private frames = 0;
  private longFrames = 0;

  /** True when this frame completes a sample in which too many ran long. */
  add(frameMs: number): boolean {
    this.elapsedMs += frameMs;
    this.frames += 1;
    if (frameMs > LONG_FRAME_MS) this.longFrames += 1;
    if (this.elapsedMs < SAMPLE_MS || this.frames < SAMPLE_FRAMES) return false;
    const tooSlow = this.longFrames >= this.frames * LONG_SHARE;
    this.elapsedMs = this.frames = this.longFrames = 0;
    return tooSlow;
  }
}

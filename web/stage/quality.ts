import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { QUALITIES, type Quality } from '../core/settings/format';
import { settings } from '../core/settings/settings';
import { FrameWatch } from './frame-watch';

const SOFTWARE_RENDERER = /swiftshader|llvmpipe|softpipe|software|basic render/i;

/** Every quality has every moment. They differ in how many sparks and motes come with it. */
const DENSITY: Record<Quality, number> = { high: 3, light: 1, lightest: 0.5 };

const gpu = signal<boolean | undefined>(undefined);
const stepsDown = signal(0);
const frames = new FrameWatch();

/** What this computer has shown that it can draw. */
export const autoQuality: ReadonlySignal<Quality> = computed(
  () => QUALITIES[(gpu.value ? 0 : 1) + stepsDown.value] ?? 'lightest',
);

/** How much is drawn. Only views may read it, so it cannot change a game. */
export const quality: ReadonlySignal<Quality> = computed(() => {
  const chosen = settings.value.quality;
  return chosen === 'auto' ? autoQuality.value : chosen;
});

/** A step down keeps its renderer. A choice does not: it also serves where a driver is faulty. */
export const wantsWebGl: ReadonlySignal<boolean> = computed(() => {
  const chosen = settings.value.quality;
  return chosen === 'auto' ? gpu.value === true : chosen === 'high';
});

/** So many particles on Light, and more or fewer on the others. */
export function many(count: number): number {
  return Math.round(count * DENSITY[quality.value]);
}

/** To be called with each frame of play. */
export function watchFrame(elapsedMs: number): void {
  const canFall = settings.peek().quality === 'auto' && autoQuality.peek() !== 'lightest';
  if (canFall && frames.add(elapsedMs)) stepsDown.value += 1;
}

/** Before a game: what slowed the last one may have passed. */
export function tryStepUp(): void {
  stepsDown.value = Math.max(0, stepsDown.value - 1);
}

/** Asks once. It can take a while where WebGL is emulated, so Start is drawn first. */
export function detectGpu(): void {
  gpu.value ??= hasGpu();
}

/** Emulated WebGL is slower than the 2D canvas, and only the renderer's name gives it away. */
function hasGpu(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2');
  if (!gl) return false;
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !SOFTWARE_RENDERER.test(name);
}

import { type Colour, token } from '../ui/tokens';
import type { Atlas } from './atlas';

const RING_RADIUS_PX = 56;
const GLOW_RADIUS_PX = 48;

/** A streak that points right. */
export function addSpark(atlas: Atlas, colour: Colour): number {
  return atlas.add(26, 12, (context) => {
    context.shadowColor = context.strokeStyle = token(colour);
    context.shadowBlur = 8;
    context.lineWidth = 2.5;
    context.lineCap = 'round';
    context.moveTo(-7, 0);
    context.lineTo(7, 0);
    context.stroke();
  })[0]!;
}

export function addRing(atlas: Atlas, colour: Colour): number {
  const size = 2 * RING_RADIUS_PX + 20;
  return atlas.add(size, size, (context) => {
    context.shadowColor = context.strokeStyle = token(colour);
    context.shadowBlur = 14;
    context.lineWidth = 2;
    context.arc(0, 0, RING_RADIUS_PX, 0, 2 * Math.PI);
    context.stroke();
  })[0]!;
}

/** A soft light with a white heart. */
export function addGlow(atlas: Atlas, colour: Colour): number {
  const size = 2 * GLOW_RADIUS_PX;
  return atlas.add(size, size, (context) => {
    const light = context.createRadialGradient(0, 0, 0, 0, 0, GLOW_RADIUS_PX);
    light.addColorStop(0, token('ink'));
    light.addColorStop(0.18, `${token(colour)}c0`);
    light.addColorStop(0.5, `${token(colour)}38`);
    light.addColorStop(1, `${token(colour)}00`);
    context.fillStyle = light;
    context.fillRect(-GLOW_RADIUS_PX, -GLOW_RADIUS_PX, size, size);
  })[0]!;
}

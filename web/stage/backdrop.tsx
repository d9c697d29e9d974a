import './backdrop.css';
import type { JSX } from 'preact';
import { createScenery, HORIZON, SCENE_HEIGHT, SCENE_WIDTH } from './scenery';

export type Mood = 'alive' | 'still' | 'fever' | 'dim';

const scenery = createScenery();

/**
 * The city behind every scene. It lies under the transparent canvas, not in it, so a frame of play
 * repaints none of it, and Start shows it before PixiJS has loaded.
 */
export function Backdrop({ mood }: { readonly mood: Mood }): JSX.Element {
  return (
    <div class="backdrop" data-mood={mood} aria-hidden="true">
      <City look="night" />
      <City look="neon" />
    </div>
  );
}

function City({ look }: { readonly look: 'night' | 'neon' }): JSX.Element {
  const { stars, rays, farCity, nearCity, windows, grid } = scenery;
  return (
    <svg
      class={`city ${look}`}
      viewBox={`0 0 ${SCENE_WIDTH} ${SCENE_HEIGHT}`}
      preserveAspectRatio="xMidYMax slice"
    >
      <linearGradient id={`sky-${look}`} x2="0" y2="1">
        <stop class="zenith" offset="0" />
        <stop class="haze" offset="0.62" />
        <stop class="horizon" offset="1" />
      </linearGradient>
      <rect width={SCENE_WIDTH} height={HORIZON} fill={`url(#sky-${look})`} />
      <path class="rays first" d={rays[0]} />
      <path class="rays second" d={rays[1]} />
      <path class="stars first" d={stars[0]} />
      <path class="stars second" d={stars[1]} />
      <path class="far" d={farCity} />
      <path class="near" d={nearCity} />
      <path class="windows first" d={windows[0]} />
      <path class="windows second" d={windows[1]} />
      <rect class="ground" y={HORIZON} width={SCENE_WIDTH} height={SCENE_HEIGHT - HORIZON} />
      <path class="grid" d={grid} />
    </svg>
  );
}

import type { JSX } from 'preact';

const SPEAKER = 'M1.5 6v4H4l4 3.5v-11L4 6z';

const PATHS = {
  enter: 'M14 2v7H3m4-4L3 9l4 4',
  sound: `${SPEAKER}M10.5 5.5a3.5 3.5 0 0 1 0 5m2-7.5a7 7 0 0 1 0 10`,
  silence: `${SPEAKER}M11 6l4 4m0-4-4 4`,
  sliders: 'M1 4h14M1 12h14M5 1v6m6 2v6',
  warning: 'M8 2l6.5 12h-13zm0 4v4m0 1v1.5',
  pause: 'M5 2v12m6-12v12',
  play: 'M4 2l9.5 6L4 14z',
  podium: 'M5.5 14V3h5v11m-5-7H1v7h14V9h-4.5',
  shield: 'M8 1l6 2v5c0 3.5-2.5 5.8-6 7-3.5-1.2-6-3.5-6-7V3zM5 8l2.2 2.2L11 6',
  ghost: 'M2.5 14.5V7a5.5 5.5 0 0 1 11 0v7.5l-2.75-2L8 14.5l-2.75-2zM6 6v2.5M10 6v2.5',
  chart: 'M1.5 1.5v13h13M4 11l3-4 2.5 2L14 3.5',
  list: 'M5.5 3.5h9m-9 4.5h9m-9 4.5h9M1.5 3.5h2M1.5 8h2m-2 4.5h2',
  cross: 'M3.5 3.5l9 9m0-9-9 9',
  person: 'M8 8a3 3 0 1 0 0-6 3 3 0 0 0 0 6zm-6 6.5c.5-2.7 2.7-4 6-4s5.5 1.3 6 4z',
  school: 'M8 2.5 15 6l-7 3.5L1 6zM4 7.5V12c2.5 2 5.5 2 8 0V7.5M15 6v4.5',
  tick: 'M2 8.5l4 4 8-9',
  arrows: 'M2 5h11m-3-3 3 3-3 3m4 3H3m3-3-3 3 3 3',
  pen: 'M2 14l1-4 8-8 3 3-8 8z',
  book: 'M8 4C6.5 2.5 4 2.5 1.5 2.5v10c2.5 0 5 0 6.5 1.5 1.5-1.5 4-1.5 6.5-1.5v-10C12 2.5 9.5 2.5 8 4zv10',
  star: 'M8 1.5l2 4.3 4.6.6-3.4 3.2.9 4.7L8 12l-4.1 2.3.9-4.7L1.4 6.4 6 5.8z',
  flag: 'M3 15V2h10l-2 3.5L13 9H3',
  clock: 'M8 14.5a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13zM8 4v4l3 2',
  grid: 'M2 2h5v5H2zm7 0h5v5H9zM2 9h5v5H2zm7 0h5v5H9z',
  sun: 'M8 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6zM8 .5v2m0 11v2M.5 8h2m11 0h2M2.7 2.7l1.4 1.4m7.8 7.8 1.4 1.4m0-10.6-1.4 1.4m-7.8 7.8-1.4 1.4',
  left: 'M14 8H2m5-5L2 8l5 5',
  right: 'M2 8h12M9 3l5 5-5 5',
  keyboard: 'M1 3.5h14v9H1zM3.5 6.5h1m2 0h1m1 0h1m2 0h1M5 9.8h6',
  gem: 'M4 2.5h8L15 6.5 8 14 1 6.5zM1 6.5h14M5.5 6.5 8 14l2.5-7.5',
  swords:
    'M2 2l10 10m2-10L4 12M2 2v2.5L9.5 12M14 2v2.5L6.5 12M10 14l4-4M2 10l4 4m6-2 2.5 2.5M4 12l-2.5 2.5',
  signal:
    'M8 7v2M5 5a4.2 4.2 0 0 0 0 6m6-6a4.2 4.2 0 0 1 0 6M2.9 2.9a7.2 7.2 0 0 0 0 10.2M13.1 2.9a7.2 7.2 0 0 1 0 10.2',
  save: 'M8 1.5V11M4 7l4 4 4-4M2 14.5h12',
};

export type IconName = keyof typeof PATHS;

/** Shows a decorative icon. The element around it must have its own accessible name. */
export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return <LineIcon name={name} path={PATHS[name]} />;
}

/** Shows an icon from a path that the caller supplies, drawn in a 16 by 16 square. */
export function LineIcon({ name, path }: Record<'name' | 'path', string>): JSX.Element {
  return (
    <svg class={`icon ${name}-icon`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

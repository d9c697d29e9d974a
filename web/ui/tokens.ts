export type Colour =
  'night' | 'ink' | 'dim' | 'cyan' | 'pink' | 'amber' | 'green' | 'red' | 'violet';
export type Font = 'display' | 'mono' | 'prose';

const values = new Map<string, string>();

/** A value from tokens.css, for drawing on a canvas. */
export function token(name: Colour | `font-${Font}`): string {
  let value = values.get(name);
  if (value === undefined) {
    value = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
    values.set(name, value);
  }
  return value;
}

/** A canvas does not wait for a font as the page does. If one fails, a system font stands in. */
export async function loadFonts(samples: Record<Font, string>): Promise<void> {
  await Promise.allSettled([
    document.fonts.load(`800 1em ${token('font-display')}`, samples.display),
    document.fonts.load(`600 1em ${token('font-mono')}`, samples.mono),
    document.fonts.load(`400 1em ${token('font-prose')}`, samples.prose),
  ]);
}

import { type Language, LANGUAGES } from '../languages';

export const SETTINGS_VERSION = 1;

/** Heaviest first. */
export const QUALITIES = ['high', 'light', 'lightest'] as const;
export type Quality = (typeof QUALITIES)[number];

export const THEMES = ['dark', 'light'] as const;
/** In percent. */
export const TEXT_SIZES = [100, 115, 130, 150] as const;

/** Null means that the player has not chosen, and the system's or the browser's choice holds. */
export interface Settings {
  /** From 0 to 100, as are the next two. */
  readonly effectsVolume: number;
  readonly keysVolume: number;
  readonly musicVolume: number;
  readonly muted: boolean;
  readonly reducedMotion: boolean | null;
  readonly highContrast: boolean | null;
  readonly quality: Quality | 'auto';
  readonly language: Language | null;
  readonly pauseOnFocusLoss: boolean;
  readonly actualSize: boolean;
  /** Of the reading pages, as is the next. */
  readonly theme: (typeof THEMES)[number];
  readonly textSize: (typeof TEXT_SIZES)[number];
  /** Of questions and handbooks: any language's tag. Null follows the interface. */
  readonly studyLanguage: string | null;
}

/**
 * Never fails: whatever is missing or unreadable takes its default, and the rest is kept. Each
 * stored text lies over those before it.
 */
export function readSettings(...layers: (string | null)[]): Settings {
  const fields = Object.fromEntries(layers.flatMap((text) => Object.entries(parseObject(text))));
  return {
    effectsVolume: volume(fields.effectsVolume, 80),
    keysVolume: volume(fields.keysVolume, 60),
    musicVolume: volume(fields.musicVolume, 50),
    muted: oneOf([true, false], fields.muted) ?? false,
    reducedMotion: oneOf([true, false], fields.reducedMotion) ?? null,
    highContrast: oneOf([true, false], fields.highContrast) ?? null,
    quality: oneOf(QUALITIES, fields.quality) ?? 'auto',
    language: oneOf(LANGUAGES, fields.language) ?? null,
    pauseOnFocusLoss: oneOf([true, false], fields.pauseOnFocusLoss) ?? true,
    actualSize: oneOf([true, false], fields.actualSize) ?? false,
    theme: oneOf(THEMES, fields.theme) ?? 'dark',
    textSize: oneOf(TEXT_SIZES, fields.textSize) ?? 100,
    studyLanguage: typeof fields.studyLanguage === 'string' ? fields.studyLanguage : null,
  };
}

/** Only choices are stored, so defaults can improve. Fields of a later release stay as they are. */
export function writeSettings(stored: string | null, changes: object): string {
  return JSON.stringify({ version: SETTINGS_VERSION, ...parseObject(stored), ...changes });
}

/** The choices that follow a player. Quality suits a computer, not a person. */
export function portableChoices(stored: string | null): Record<string, unknown> {
  const isPortable = (name: string): boolean => !['version', 'at', 'quality'].includes(name);
  return Object.fromEntries(
    Object.entries(parseObject(stored)).filter(([name]) => isPortable(name)),
  );
}

export function parseObject(text: string | null): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(text ?? '');
    return typeof value === 'object' && !Array.isArray(value) ? { ...value } : {};
  } catch {
    return {};
  }
}

function volume(value: unknown, fallback: number): number {
  return typeof value === 'number' && value >= 0 && value <= 100 ? value : fallback;
}

function oneOf<T>(allowed: readonly T[], value: unknown): T | undefined {
  return allowed.find((candidate) => candidate === value);
}

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** The latest moment that a date can hold with four digits for its year. */
export const MAX_TIME_MS = 253_402_214_400_000;

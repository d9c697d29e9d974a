export const MAX_LIST_MEGABYTES = 20;
export const MAX_LIST_ENTRIES = 200_000;
export const MAX_LIST_NAME_CHARACTERS = 60;
/** A list for the whole class, which each player's page fetches whole. */
export const MAX_CLASS_LIST_WORDS = 5000;

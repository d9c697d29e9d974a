export const MAX_LIST_MEGABYTES = 20;
export const MAX_LIST_ENTRIES = 200_000;
export const MAX_LIST_NAME_CHARACTERS = 60;

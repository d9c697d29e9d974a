/** One request can give this many of a guest's runs to an account. */
export const MAX_CLAIMED_RUNS = 200;

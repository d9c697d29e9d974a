/** A file that cannot be read at all. The message names the cause for the person who chose it. */
export class FormatError extends Error {}

/** A card shows this short address, which the server sends on to the Classes page. */
export const CLASS_SHORTCUT = '/class';

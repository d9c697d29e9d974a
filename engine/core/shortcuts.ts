// These addresses are short enough to copy from a card or a projector. The server sends them on to their pages.

export const CLASS_SHORTCUT = '/class';
export const LIVE_SHORTCUT = '/live';

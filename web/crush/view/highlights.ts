import type { Path } from '../../../engine/crush';

/** `other` is on another path of the typed text, and `threat` is what a blast or a joker will hit. */
export type Highlight = 'path' | 'other' | 'hint' | 'wrong' | 'threat' | 'cursor';

/** What is lit on the board. The cells of a path, a hint or a wrong word are linked in their order. */
export type Highlights = Partial<Record<Highlight, Path>>;

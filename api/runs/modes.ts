import * as crush from '../../engine/crush';
import * as typing from '../../engine/typing';

/** Those of every game that have a board. */
export const RANKED_MODES = [...typing.MODES, crush.DAILY_MODE] as const;
export type RankedMode = (typeof RANKED_MODES)[number];

/** In the tables `run` and `daily`, for a mode that has no levels. */
export const NO_LEVEL = 0;

/** Each game numbers its own. The newest is last. */
export function rulesVersionsOf(mode: RankedMode): readonly number[] {
  return (mode === crush.DAILY_MODE ? crush : typing).RULES_VERSIONS;
}

import { foldTyped } from '../words/fold';
import { wordKey } from '../words/normalise';

/** Gives the form in which typed text and a word are compared. */
export type Fold = (text: string) => string;

/** What differs between the released versions of the rules. */
export interface VersionRules {
  readonly fold: Fold;
  /** Typing speed counts the wait for the next key after a word has landed half typed. */
  readonly timesLandedWords: boolean;
  /** Every run of this version that a server has accepted is within the limit on short sprints. */
  readonly limitsShortSprints: boolean;
}

const VERSIONS = new Map<number, VersionRules>([
  [1, { fold: wordKey, timesLandedWords: false, limitsShortSprints: false }],
  [2, { fold: foldTyped, timesLandedWords: true, limitsShortSprints: true }],
]);

export function rulesOfVersion(version: number): VersionRules {
  const rules = VERSIONS.get(version);
  if (!rules) throw new RangeError(`Rules version ${version} is unknown.`);
  return rules;
}

// Each game says what work its events prove. Homework is judged from that work alone, so it needs
// to know no game's events.

export interface Work {
  readonly subject: string;
  readonly amount?: number;
}

/** A unit is one district of its pack, so work counts whichever of the two was played. */
function packOrList(source: string): string {
  return source.replace(/^unit-([^.]+).*/, 'pack-$1');
}

/** These name what work can be about. A `key` is a `wordKey`, and a `course` is a `progressKey`. */
export const SUBJECTS = {
  recalled: (key: string): string => `recalled ${key}`,
  wonStage: (source: string, key: string): string => `stage ${packOrList(source)} ${key}`,
  wonBoss: (source: string, key: string): string => `boss ${packOrList(source)} ${key}`,
  finishedTicket: (course: string, ticket: string): string => `ticket ${course} ${ticket}`,
  passedExam: (course: string): string => `exam ${course}`,
  openLetters: 'letters',
  trainingSeconds: 'training',
  /** The amount is in WPM. */
  speed: 'speed',
};

// Every number of Study but the boxes', which it shares with the games.

export const MIN_OPTIONS = 2;
export const MAX_OPTIONS = 5;

export const TICKET_QUESTIONS = 20;
/** A quiz of Review, or of the weak topics, has up to this many questions. */
export const ROUND_QUESTIONS = 20;
export const RIGHT_TO_CLEAR = 3;
/** A question that was left open over lunch is not an hour of study. */
export const MAX_ANSWER_SECONDS = 120;

export const DEFAULT_EXAM = { questions: 20, minutes: 25, errors: 2 } as const;
export const MAX_EXAM_QUESTIONS = 100;
export const MAX_EXAM_MINUTES = 240;

export const GOOD_PERCENT = 80;
export const MIDDLING_PERCENT = 50;

export const READINESS = { exams: 10, fullFrom: 5, passing: 0.6, marks: 0.4, ready: 85 } as const;

export const GOAL = { usual: 40, least: 10, answersToMaster: 2, examDayFrom: 1 } as const;

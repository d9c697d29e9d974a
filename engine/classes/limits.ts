// The page and the server both apply these limits.

export const MAX_CLASS_NAME_CHARACTERS = 60;
export const MAX_PUPIL_NAME_CHARACTERS = 80;
export const MAX_PUPILS = 500;
/** An assignment or a test can be made of a list of up to this many words. */
export const MAX_MATERIAL_WORDS = 1000;
export const MAX_TRAINING_MINUTES = 600;
export const MAX_TEST_QUESTIONS = 100;
export const MAX_TEST_MINUTES = 240;
export const MAX_TYPED_ANSWER_CHARACTERS = 100;

/** This is the lowest of the marks, which go up to 5. */
export const FAILING_MARK = 2;

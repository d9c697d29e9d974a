/** What comes of replaying a log that nobody vouches for. */
export type Verdict<Result> =
  | { readonly possible: true; readonly result: Result }
  | {
      readonly possible: false;
      /** Goes on from "The log". */
      readonly cause: string;
      /** Its only fault so far is that it does not fit in the time allowed. */
      readonly early?: boolean;
    };

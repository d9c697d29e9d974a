import { FormatError } from '../../../formats/format-error';
import { isContainer } from '../../../formats/json';

/** An error as plain data. Copying an error itself would lose its class and its fields. */
export interface CarriedError {
  /** Its class, and then each class that this one extends. */
  readonly classNames: readonly string[];
  readonly fields: Readonly<Record<string, unknown>>;
}

type ErrorClass = abstract new (...parameters: never[]) => Error;

export function packError(thrown: unknown): CarriedError {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  // An `ApiError` keeps its answer in `response`. Other objects may be large, or hold functions.
  const fields = Object.entries(error).filter(
    ([name, value]) => name === 'response' || !(isContainer(value) || typeof value === 'function'),
  );
  return {
    classNames: classNamesOf(error),
    fields: { ...Object.fromEntries(fields), message: error.message, stack: error.stack },
  };
}

/** The error gets the nearest of its classes that is `FormatError` or is in `knownClasses`. */
export function unpackError(carried: CarriedError, knownClasses: readonly ErrorClass[]): Error {
  const classes = [...knownClasses, FormatError];
  const nearest = carried.classNames
    .map((className) => classes.find(({ name }) => name === className))
    .find((found) => found !== undefined);
  const error = Object.assign(new Error(), carried.fields);
  return nearest ? (Object.setPrototypeOf(error, nearest.prototype as object) as Error) : error;
}

function classNamesOf(value: object): string[] {
  const prototype = Object.getPrototypeOf(value) as object | null;
  return prototype ? [prototype.constructor.name, ...classNamesOf(prototype)] : [];
}

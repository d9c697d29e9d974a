/** Something that the operator can put right. It is shown as one line, with no stack. */
export class StartupError extends Error {}

/** The message of anything thrown. A failed connection to `localhost` has only a code. */
export function messageOf(error: unknown): string {
  const { message, code } = error as Partial<NodeJS.ErrnoException>;
  return (message === '' ? code : message) ?? String(error);
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** One line on standard error, and exit code 1. */
export function reportFailure(error: unknown): void {
  process.stderr.write(`${messageOf(error).replace(/\s+/g, ' ')}\n`);
  process.exitCode = 1;
}

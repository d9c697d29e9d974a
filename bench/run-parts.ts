/** Runs the parts that the command's arguments name, or with none, all of them. */
export function runParts(parts: Record<string, () => void | Promise<void>>): void {
  const run = async (names: string[]): Promise<void> => {
    const unknown = names.find((name) => !Object.hasOwn(parts, name));
    if (unknown !== undefined) {
      throw new Error(
        `There is no part "${unknown}". There are: ${Object.keys(parts).join(', ')}.`,
      );
    }
    for (const name of names) await parts[name]!();
  };
  const named = process.argv.slice(2);
  run(named.length > 0 ? named : Object.keys(parts)).catch((error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  });
}

/**
 * Runs the parts that the command's arguments name, or with none, all of them. A name such as
 * `stalls` stands for all its pieces, such as `stalls:bodies`.
 */
export function runParts(parts: Record<string, () => void | Promise<void>>): void {
  const piecesOf = (name: string): string[] =>
    Object.keys(parts).filter((part) => part === name || part.startsWith(`${name}:`));
  const run = async (names: string[]): Promise<void> => {
    const unknown = names.find((name) => piecesOf(name).length === 0);
    if (unknown !== undefined) {
      throw new Error(
        `There is no part "${unknown}". There are: ${Object.keys(parts).join(', ')}.`,
      );
    }
    for (const name of names.flatMap(piecesOf)) await parts[name]!();
  };
  const named = process.argv.slice(2);
  run(named.length > 0 ? named : Object.keys(parts)).catch((error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  });
}

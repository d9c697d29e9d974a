import { Command } from 'commander';
import { readSmallFile } from '../api/platform/read-file';
import { MAX_REPLAY_MEGABYTES, readReplay } from '../formats/typing/replay';
import { attempt } from './output';

export function replayCommand(): Command {
  const verify = new Command('verify')
    .description('recompute a saved replay and print its result as JSON; needs no database')
    .argument('<file>', 'saved from the leaderboard')
    .action((file: string) => attempt(`verify ${file}`, () => printResult(file)));
  return new Command('replay').description('work with saved replays').addCommand(verify);
}

async function printResult(file: string): Promise<void> {
  const { replay, result } = readReplay(await readSmallFile(file, MAX_REPLAY_MEGABYTES));
  const { playerName, mode, level, rulesVersion } = replay;
  const printed = { playerName, mode, level, rulesVersion, ...result };
  process.stdout.write(`${JSON.stringify(printed, null, 2)}\n`);
}

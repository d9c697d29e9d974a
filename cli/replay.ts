import { Command } from 'commander';
import { openDictionary } from '../api/crush/dictionaries';
import { readSmallFile } from '../api/platform/read-file';
import { CRUSH_REPLAY_FORMAT, readCrushReplay } from '../formats/crush/replay';
import { MAX_REPLAY_MEGABYTES, openReplay } from '../formats/replay-file';
import { readReplay } from '../formats/typing/replay';
import { attempt, print } from './output';

export function replayCommand(): Command {
  const verify = new Command('verify')
    .description('recompute a saved replay and print its result as JSON; needs no database')
    .argument('<file>', 'saved from the leaderboard')
    .action((file: string) => attempt(`verify ${file}`, () => printResult(file)));
  return new Command('replay').description('work with saved replays').addCommand(verify);
}

async function printResult(file: string): Promise<void> {
  const result = await recompute(await readSmallFile(file, MAX_REPLAY_MEGABYTES));
  await print(`${JSON.stringify(result, null, 2)}\n`);
}

async function recompute(bytes: Uint8Array): Promise<object> {
  if (openReplay(bytes).format === CRUSH_REPLAY_FORMAT) {
    const { replay, result } = await readCrushReplay(bytes, openDictionary);
    const { playerName, mode, dictionary, rulesVersion } = replay;
    return { playerName, mode, dictionary, rulesVersion, ...result };
  }
  const { replay, result } = readReplay(bytes);
  const { playerName, mode, level, rulesVersion } = replay;
  return { playerName, mode, level, rulesVersion, ...result };
}

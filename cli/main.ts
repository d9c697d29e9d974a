#!/usr/bin/env node
import { Command } from 'commander';
import { PACKAGE_VERSION } from '../api/platform/package-info';
import { reportFailure } from '../api/platform/startup-error';

/** Each is loaded only if it is wanted: the server's libraries take a second, and a game needs none. */
const COMMANDS = new Map<string, () => Promise<Command>>([
  ['serve', async (): Promise<Command> => (await import('./serve.js')).serveCommand()],
  ['words', async (): Promise<Command> => (await import('./words.js')).wordsCommand()],
  ['questions', async (): Promise<Command> => (await import('./questions.js')).questionsCommand()],
  ['backup', async (): Promise<Command> => (await import('./backup.js')).backupCommand()],
  ['restore', async (): Promise<Command> => (await import('./restore.js')).restoreCommand()],
  ['replay', async (): Promise<Command> => (await import('./replay.js')).replayCommand()],
  ['crush', async (): Promise<Command> => (await import('./crush.js')).crushCommand()],
  ['duel', async (): Promise<Command> => (await import('./duel/index.js')).duelCommand()],
]);

async function main(args: string[]): Promise<void> {
  const program = new Command('cybertyper')
    .description('CyberTyper 2026: a self-hosted neon arcade for learning English words')
    .version(PACKAGE_VERSION);
  const named = COMMANDS.get(args[0]!);
  for (const load of named ? [named] : COMMANDS.values()) program.addCommand(await load());
  await program.parseAsync(args, { from: 'user' });
}

// Commander's own default command would take a mistyped command for its argument.
main(process.argv.length > 2 ? process.argv.slice(2) : ['serve']).catch(reportFailure);

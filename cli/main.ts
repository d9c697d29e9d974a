#!/usr/bin/env node
import { Command } from 'commander';
import { PACKAGE_VERSION } from '../api/platform/package-info';
import { limitHeapGrowth } from '../api/platform/process/heap-growth';
import { reportFailure } from '../api/platform/startup-error';

/**
 * A command is loaded only when it is needed, because the server's libraries take a second to load
 * and the games use none of them.
 */
const COMMANDS = new Map<string, () => Promise<Command>>([
  ['serve', async (): Promise<Command> => (await import('./serve.js')).serveCommand()],
  ['words', async (): Promise<Command> => (await import('./words.js')).wordsCommand()],
  ['questions', async (): Promise<Command> => (await import('./questions.js')).questionsCommand()],
  ['admin', async (): Promise<Command> => (await import('./admin.js')).adminCommand()],
  ['backup', async (): Promise<Command> => (await import('./backup.js')).backupCommand()],
  ['restore', async (): Promise<Command> => (await import('./restore.js')).restoreCommand()],
  ['replay', async (): Promise<Command> => (await import('./replay.js')).replayCommand()],
  ['crush', async (): Promise<Command> => (await import('./crush.js')).crushCommand()],
  ['duel', async (): Promise<Command> => (await import('./duel/index.js')).duelCommand()],
]);

async function main(args: string[]): Promise<void> {
  limitHeapGrowth();
  const program = new Command('cybertyper')
    .description('CyberTyper 2026: a self-hosted neon arcade for learning English words')
    .version(PACKAGE_VERSION);
  const named = COMMANDS.get(args[0]!);
  for (const load of named ? [named] : COMMANDS.values()) program.addCommand(await load());
  await program.parseAsync(args, { from: 'user' });
}

// The default command is chosen here, because Commander would treat a mistyped command as an
// argument of its default command.
main(process.argv.length > 2 ? process.argv.slice(2) : ['serve']).catch(reportFailure);

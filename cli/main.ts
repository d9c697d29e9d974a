#!/usr/bin/env node
import { Command } from 'commander';
import { PACKAGE_VERSION } from '../api/platform/package-info';
import { reportFailure } from '../api/platform/startup-error';
import { backupCommand } from './backup';
import { crushCommand } from './crush';
import { questionsCommand } from './questions';
import { replayCommand } from './replay';
import { restoreCommand } from './restore';
import { serveCommand } from './serve';
import { wordsCommand } from './words';

// Commander's own default command would take a mistyped command for its argument.
const args = process.argv.slice(2);

new Command('cybertyper')
  .description('CyberTyper 2026: a self-hosted neon arcade for learning English words')
  .version(PACKAGE_VERSION)
  .addCommand(serveCommand())
  .addCommand(wordsCommand())
  .addCommand(questionsCommand())
  .addCommand(backupCommand())
  .addCommand(restoreCommand())
  .addCommand(replayCommand())
  .addCommand(crushCommand())
  .parseAsync(args.length > 0 ? args : ['serve'], { from: 'user' })
  .catch(reportFailure);

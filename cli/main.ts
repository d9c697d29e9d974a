#!/usr/bin/env node
import { Command } from 'commander';
import { PACKAGE_VERSION } from '../api/platform/package-info';
import { serveCommand } from './serve';

// Commander's own default command would take a mistyped command for its argument.
const args = process.argv.slice(2);

void new Command('cybertyper')
  .description('CyberTyper 2026: a self-hosted neon arcade for learning English words')
  .version(PACKAGE_VERSION)
  .addCommand(serveCommand())
  .parseAsync(args.length > 0 ? args : ['serve'], { from: 'user' });

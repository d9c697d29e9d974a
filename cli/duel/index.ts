import { Command } from 'commander';
import { playCommand } from './play';
import { runCommand } from './run';
import { simulateCommand } from './simulate';

export function duelCommand(): Command {
  return new Command('duel')
    .description('the card game')
    .addCommand(runCommand())
    .addCommand(playCommand())
    .addCommand(simulateCommand());
}

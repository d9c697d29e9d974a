import { Command } from 'commander';
import { SETTING_NAMES } from '../api/platform/settings/settings';
import { serve } from '../api/serve';

export function serveCommand(): Command {
  return new Command('serve')
    .description('serve the game and its API (the default)')
    .addHelpText(
      'after',
      `\nSettings come from the environment or .env:\n  ${SETTING_NAMES.join('\n  ')}`,
    )
    .action(() => serve());
}

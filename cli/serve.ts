import { Command } from 'commander';
import { AppModule } from '../api/app.module';
import { SETTING_NAMES } from '../api/platform/settings/settings';
import { serve, type ServeOptions } from '../api/serve';

export function serveCommand(): Command {
  return new Command('serve')
    .description('serve the game and its API (the default)')
    .option('--classroom', 'listen on the local network, and print its address and a QR code')
    .addHelpText(
      'after',
      `\nSettings come from the environment or .env:\n  ${SETTING_NAMES.join('\n  ')}`,
    )
    .action((options: ServeOptions) => serve(AppModule, options));
}

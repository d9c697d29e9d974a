import { Command } from 'commander';
import { serve } from '../api/serve';

export function serveCommand(): Command {
  return new Command('serve')
    .description('serve the game and its API (the default)')
    .addHelpText(
      'after',
      '\nSettings come from the environment or .env: ' +
        'PORT, HOST, DATABASE_URL, DATA_DIR, WORDS_FILE, LOG_LEVEL,\n' +
        'ACCEPT_UNVERIFIED_SCORES, RATE_LIMIT, TRUST_PROXY, ADMIN_LOGIN, ADMIN_PASSWORD, TDK_URL.',
    )
    .action(() => serve());
}

import type { NestExpressApplication } from '@nestjs/platform-express';
import { renderUnicodeCompact } from 'uqr';
import { CLASS_SHORTCUT } from '../engine/core/shortcuts';
import { ADMIN_PAGE_PATH, DOCS_PATH, PAGE_PATH, SET_UP_PAGE_PATH } from './platform/http/paths';
import { networkOrigins } from './platform/process/network-addresses';
import { describeDatabase, Settings } from './platform/settings/settings';
import { messageOf } from './platform/startup-error';
import { describeUnverified } from './rankings/unverified.guard';
import { FirstAdmin } from './staff/first-admin';

/** Gives the lines that the server prints once it is listening. */
export async function describeStart(
  app: NestExpressApplication,
  origin: string,
  isClassroom: boolean,
): Promise<string> {
  const settings = app.get(Settings);
  const lines = [
    `CyberTyper 2026 is ready at ${origin}${PAGE_PATH}`,
    `  Database: ${describeDatabase(settings.database)}`,
    `  Scores:   ${describeUnverified(settings)}`,
    `  Admin:    ${await describeAdmin(app.get(FirstAdmin), origin)}`,
    `  API docs: ${origin}${DOCS_PATH}`,
    ...(isClassroom
      ? describeClassroom(networkOrigins(settings.host, Number(new URL(origin).port || 80)))
      : []),
  ];
  return `\n${lines.join('\n')}\n\n`;
}

/** A link that cannot be stored, as on a full disk, does not keep the games from being served. */
function describeAdmin(firstAdmin: FirstAdmin, origin: string): Promise<string> {
  return firstAdmin.issueToken().then(
    (token) =>
      token === undefined
        ? origin + ADMIN_PAGE_PATH
        : `none yet. To become the first, open this link once:\n            ${origin}${SET_UP_PAGE_PATH}#${token}`,
    (error: unknown) => `no link could be made for the first one: ${messageOf(error)}.`,
  );
}

function describeClassroom([likeliest, ...others]: readonly string[]): string[] {
  if (likeliest === undefined)
    return ['', 'This computer is on no network, so no other computer can reach it.'];
  return [
    '',
    `Pupils open ${likeliest}${CLASS_SHORTCUT}`,
    ...others.map((origin) => `         or ${origin}${CLASS_SHORTCUT}`),
    renderUnicodeCompact(likeliest + CLASS_SHORTCUT, { border: 2 }),
  ];
}

import { versionOf } from '../platform/http/versioned-edit';

const CODE_DIGITS = 12;

/**
 * A code for a record that is added without one. It comes from the content, so a request that is
 * sent again after a lost answer finds the record that it has made, and adds no second one.
 */
export async function codeForNew(
  prefix: string,
  content: object,
  isTakenByAnother: (code: string) => Promise<boolean>,
): Promise<string> {
  for (let attempt = 0; ; attempt++) {
    const digits = versionOf([content, attempt]).toString(16).padStart(CODE_DIGITS, '0');
    const code = `${prefix}-${digits}`;
    if (!(await isTakenByAnother(code))) return code;
  }
}

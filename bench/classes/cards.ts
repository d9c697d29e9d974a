import { ADMIN_ENV } from '../launch';
import { type Backend, withDatabase, withServer } from '../service/backends';
import { median, rounded } from '../statistics';
import { addClass, addTeacher, pupilNames, TEACHER } from './school';

const ROUNDS = 5;

/** Measures a lab, and then a school, signing in with cards at once from one address. */
export function reportCards(backend: Backend): Promise<void> {
  return withDatabase(backend, ({ env }) =>
    withServer({ ...env, ...ADMIN_ENV }, async (guest) => {
      const { cards } = await addClass(await addTeacher(guest), pupilNames(300));
      const rush = async (count: number): Promise<{ ms: number; errors: number }> => {
        const start = performance.now();
        const answers = await Promise.all(
          cards
            .slice(0, count)
            .map(({ passphrase }) =>
              guest.withAddress(0).sendRaw('POST', 'session/card', JSON.stringify({ passphrase })),
            ),
        );
        return {
          ms: performance.now() - start,
          errors: answers.filter(({ status }) => status !== 201).length,
        };
      };
      const passwordTimes: number[] = [];
      const labs = [];
      for (let round = 0; round < ROUNDS; round++) {
        passwordTimes.push((await guest.post('session', TEACHER)).ms);
        labs.push(await rush(30));
      }
      const baseline = median(passwordTimes);
      const lab = {
        ms: median(labs.map(({ ms }) => ms)),
        errors: labs.reduce((sum, { errors }) => sum + errors, 0),
      };
      console.log(
        `\nCards at once on ${backend.name}, against one password sign-in of ${rounded(baseline, 0)} ms`,
      );
      console.table(
        [
          { cards: 30, ...lab },
          { cards: 300, ...(await rush(300)) },
        ].map((row) => ({ ...row, ms: rounded(row.ms, 0), ratio: rounded(row.ms / baseline) })),
      );
    }),
  );
}

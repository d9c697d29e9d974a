import type { JSX } from 'preact';
import { MAX_CLASS_NAME_CHARACTERS } from '../../../engine/classes/limits';
import { tidyName } from '../../../engine/classes/pupil-name';
import { account } from '../../client/account';
import { client, type Schemas } from '../../client/api';
import { Link, navigate } from '../../core/router';
import { t } from '../../core/translate';
import { Field, Form, type Values } from '../../ui/form';
import { PageHeading } from '../../ui/page-heading';
import { ThemeButton } from '../../ui/reading-screen';
import { call, CLASSES } from '../api';
import { Shown } from '../parts';
import { useLoaded } from '../use-loaded';

export function ClassList({ isAdmin }: { readonly isAdmin: boolean }): JSX.Element {
  const classes = useLoaded(() => call(client.GET(CLASSES)));
  const create = async ({ name = '' }: Values): Promise<void> => {
    const body = { name, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone };
    // If the answer to an earlier try was lost, the class is there already.
    const made = (await call(client.GET(CLASSES))).find((one) => isEmptyNamesake(one, name));
    const { id } = made ?? (await call(client.POST(CLASSES, { body })));
    navigate(`classes/${id}/pupils`);
  };
  return (
    <>
      <PageHeading>{t('classes.title')}</PageHeading>
      <Shown loaded={classes}>
        {(all) => (
          <>
            {all.length > 0 && (
              <ul class="class-cards">
                {[...all]
                  .sort((a, b) => Number(a.isArchived) - Number(b.isArchived))
                  .map((one) => (
                    <li key={one.id}>
                      <Link
                        to={`classes/${one.id}/${one.pupilCount > 0 ? 'report' : 'pupils'}`}
                        class="panel"
                      >
                        <strong class="figure">
                          <bdi>{one.name}</bdi>
                        </strong>
                        <span>{t('classes.list.pupils', { pupils: one.pupilCount })}</span>
                        <bdi class="note">{one.teacherNames.join(', ')}</bdi>
                        {one.applicantCount > 0 && (
                          <span class="badge">
                            {t('classes.list.applicants', { applicants: one.applicantCount })}
                          </span>
                        )}
                        {one.isArchived && <span class="badge">{t('classes.list.archived')}</span>}
                      </Link>
                    </li>
                  ))}
              </ul>
            )}
            <section class="panel narrow" aria-labelledby="new-class-title">
              <h2 id="new-class-title">{t('classes.list.new')}</h2>
              <Form action={t('classes.list.create')} draft="choice.newClass" onSubmit={create}>
                <Field
                  label={t('classes.list.name')}
                  name="name"
                  maxLength={MAX_CLASS_NAME_CHARACTERS}
                  required
                />
              </Form>
            </section>
          </>
        )}
      </Shown>
      <footer>
        {isAdmin && (
          <Link to="admin/teachers" class="quiet-button">
            {t('classes.list.teachers')}
          </Link>
        )}
        <ThemeButton />
      </footer>
    </>
  );
}

/** An admin sees every class, so a colleague's must not be taken for their own. */
function isEmptyNamesake(one: Schemas['ListedClass'], name: string): boolean {
  return (
    one.name === tidyName(name) &&
    one.pupilCount === 0 &&
    !one.isArchived &&
    one.teacherNames.join() === (account.peek()?.name ?? '')
  );
}

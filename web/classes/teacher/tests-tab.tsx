import type { JSX } from 'preact';
import { useOpenDialog } from '../../admin/use-open-dialog';
import { client } from '../../client/api';
import { Link } from '../../core/router';
import { t } from '../../core/translate';
import { at, call, CLASS } from '../api';
import { Button, Rows, Shown } from '../parts';
import { useLoaded } from '../use-loaded';
import { formatClassTime, titleOf } from '../wording';
import type { TabProps } from './tab';
import { NewTestDialog } from './test-dialogs';

export function TestsTab({ schoolClass }: TabProps): JSX.Element {
  const { id: classId, timeZone } = schoolClass;
  const tests = useLoaded(() => call(client.GET(`${CLASS}/tests`, at({ classId }))));
  const [isAdding, setAdding] = useOpenDialog<true>('tests');
  const headings = [
    t('classes.material.title'),
    t('classes.test.questions'),
    t('classes.test.opensAt'),
    t('classes.test.closesAt'),
    t('classes.test.results'),
  ];
  return (
    <>
      <div class="tools">
        <p class="note">{t('classes.test.note')}</p>
        {!schoolClass.isArchived && (
          <Button isPrimary onClick={() => setAdding(true)}>
            {t('classes.test.new')}
          </Button>
        )}
      </div>
      <Shown loaded={tests}>
        {(all) =>
          all.length > 0 && (
            <Rows label={t('classes.tabs.tests')} headings={headings}>
              {all.map((test) => (
                <tr key={test.id}>
                  <td class="name">
                    <Link to={`classes/${classId}/tests/${test.id}`} class="link">
                      <bdi>{titleOf(test)}</bdi>
                    </Link>
                  </td>
                  <td>{test.questionCount}</td>
                  <td class="dim">{formatClassTime(test.opensAt, timeZone)}</td>
                  <td class="dim">{formatClassTime(test.closesAt, timeZone)}</td>
                  <td>{t(test.isReleased ? 'classes.test.released' : 'classes.test.hidden')}</td>
                </tr>
              ))}
            </Rows>
          )
        }
      </Shown>
      {isAdding && <NewTestDialog schoolClass={schoolClass} onClose={() => setAdding(undefined)} />}
    </>
  );
}

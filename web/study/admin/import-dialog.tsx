import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { MAX_FILE_MEGABYTES } from '../../../formats/study/limits';
import { MEGABYTE } from '../../../formats/sync';
import { t } from '../../app/translate';
import { Failure } from '../../client/failure';
import { FormDialog } from '../../ui/dialog';
import { EncodingSelect } from '../../ui/encoding-select';
import { FileButton } from '../../ui/file-button';
import { Task } from '../../ui/task';
import { courses, type Outcome, type Part } from './api';
import { describeFault, Tick } from './fields';
import { WordingLines } from './versions';

const NAMED = 20;
const SKIPS_SHOWN = 200;

interface Props {
  readonly course: string;
  readonly part: Part;
  readonly onDone: (news: string) => void;
  readonly onClose: () => void;
}

/** The server reads the file and says what would change; Import then does just that. */
export function ImportDialog({ course, part, onDone, onClose }: Props): JSX.Element {
  const [file, setFile] = useState<File>();
  const [encoding, setEncoding] = useState('');
  const [replace, setReplace] = useState(false);
  const send = async (dryRun: boolean): Promise<Outcome> => {
    if (file!.size > MAX_FILE_MEGABYTES * MEGABYTE)
      throw new Failure('file_too_large', String(MAX_FILE_MEGABYTES));
    return courses.import(course, part, file!, {
      dryRun,
      ...(encoding && { encoding }),
      ...(replace && { replace }),
    });
  };
  const trial = useMemo(() => file && Task.started(() => send(true)), [file, encoding, replace]);
  const state = trial?.state.value;
  const outcome = state?.status === 'done' ? state.value : undefined;
  const failure = state?.status === 'failed' ? state.failure : undefined;
  const isUnknown = failure?.field === 'encoding';
  const choose = (chosen: File): void => {
    setFile(chosen);
    setEncoding('');
  };

  return (
    <FormDialog
      title={t(`editor.import.${part}`)}
      wide
      action={t('admin.words.import')}
      tone={replace ? 'danger' : 'primary'}
      disabled={!outcome}
      onSubmit={() =>
        send(false).then((done) => onDone(`${t('admin.import.done')} ${countsOf(done)}`))
      }
      onClose={onClose}
    >
      <div class="buttons">
        <FileButton class="small" text={t('files.choose')} onFile={choose} />
        <p class="note">
          {file ? (
            <bdi>{file.name}</bdi>
          ) : (
            t('editor.import.kinds', { megabytes: MAX_FILE_MEGABYTES })
          )}
        </p>
      </div>
      {part === 'handbook' && (
        <Tick checked={replace} onTick={setReplace}>
          {t('editor.import.replace')}
        </Tick>
      )}
      {state?.status === 'pending' && (
        <p class="note" role="status">
          {t('files.reading')}
        </p>
      )}
      {failure && (
        <p class="notice" role="alert">
          {isUnknown ? t('lists.chooseEncoding') : failure.describe()}
        </p>
      )}
      {(isUnknown || encoding !== '') && (
        <EncodingSelect chosen={encoding} onChoose={setEncoding} />
      )}
      {outcome && <Forecast outcome={outcome} />}
    </FormDialog>
  );
}

function Forecast({ outcome }: { readonly outcome: Outcome }): JSX.Element {
  const { skipped, unit, unused, missingPictures, preview } = outcome;
  const lists = {
    unused,
    missingPictures,
    newTopics: 'newTopics' in outcome ? outcome.newTopics : [],
  };
  return (
    <>
      <p
        class={`notice ${skipped.length + missingPictures.length > 0 ? 'caution' : 'good'}`}
        role="alert"
      >
        {t('admin.import.would')} {countsOf(outcome)}
      </p>
      {('doubts' in outcome ? outcome.doubts : []).map(({ kind, about }) => (
        <p
          key={kind}
          class="notice caution"
        >{`${t(`editor.import.doubts.${kind}`)} ${fewOf(about)}`}</p>
      ))}
      {(Object.keys(lists) as (keyof typeof lists)[])
        .filter((name) => lists[name].length > 0)
        .map((name) => (
          <p key={name} class="note">
            <b>{t(`editor.import.${name}`)}</b> <bdi>{fewOf(lists[name])}</bdi>
          </p>
        ))}
      {skipped.length > 0 && (
        <section class="scrolled" aria-label={t('editor.import.skipped')} tabIndex={0}>
          {skipped.slice(0, SKIPS_SHOWN).map(({ row, cause, reason }, place) => (
            <p key={place}>
              {t(`editor.import.units.${unit}`, {
                row,
                cause: describeFault({ cause, message: reason }),
              })}
            </p>
          ))}
          {skipped.length > SKIPS_SHOWN && (
            <p>{t('andMore', { more: skipped.length - SKIPS_SHOWN })}</p>
          )}
        </section>
      )}
      <section class="scrolled" aria-label={t('editor.import.preview')} tabIndex={0}>
        {preview.map(({ id, wordings: [first] }) =>
          'options' in first! ? (
            <WordingLines key={id} wording={first} />
          ) : (
            <p key={id}>
              <bdi>{first!.title}</bdi>
            </p>
          ),
        )}
      </section>
    </>
  );
}

function fewOf(names: readonly string[]): string {
  const more = names.length > NAMED ? ` ${t('andMore', { more: names.length - NAMED })}` : '';
  return names.slice(0, NAMED).join(', ') + more;
}

function countsOf(outcome: Outcome): string {
  const { added, updated, unchanged } = outcome;
  const [removed, skipped] = ['removed' in outcome ? outcome.removed : 0, outcome.skipped.length];
  return t('admin.import.counts', { added, updated, unchanged, removed, skipped });
}

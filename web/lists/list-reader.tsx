import './locales';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { SKIP } from '../../formats/table/layout';
import { SEPARATORS } from '../../formats/table/row';
import { FIELD_ROLES } from '../../formats/word-list/entry/cells';
import { MAX_LIST_MEGABYTES } from '../../formats/word-list/limits';
import { shownLanguage, t } from '../core/translate';
import type { SelectOption } from '../ui/select-field';
import { columnName, USUAL_LANGUAGES } from './column-names';
import { describeList } from './describe-list';
import { FilePreview } from './file-preview';
import { SourcePicker } from './source-picker';
import type { WordReading } from './use-reading';

interface Props {
  readonly reading: WordReading;
  readonly maxEntries: number;
  readonly onFile?: (file: File) => void;
}

/** Takes a pasted word list or a file, and shows what is read from it. */
export function ListReader({ reading, maxEntries, onFile }: Props): JSX.Element {
  const list = reading.shown.value?.result;
  const content = useMemo(() => list && describeList(list), [list, shownLanguage.value]);
  const roles = new Set([
    'word',
    'meaning',
    ...USUAL_LANGUAGES,
    ...(list?.layout?.columns ?? []),
    ...FIELD_ROLES,
  ]);
  roles.delete(SKIP);
  return (
    <div class="file-preview">
      <SourcePicker
        {...{ reading, onFile }}
        label={t('reader.paste')}
        example={t('reader.example')}
        kinds={t('reader.kinds', { megabytes: MAX_LIST_MEGABYTES, entries: maxEntries })}
      />
      <FilePreview
        {...{ reading, content }}
        roles={[...roles].map((role): SelectOption => [role, columnName(role)])}
        separators={SEPARATORS}
      />
    </div>
  );
}

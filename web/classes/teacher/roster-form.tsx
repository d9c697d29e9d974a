import type { JSX } from 'preact';
import { pupilNameKey } from '../../../engine/classes/pupil-name';
import { NAME_ROLE, type Roster } from '../../../formats/roster';
import type { TableChoices } from '../../../formats/table/layout';
import { client, LONG_TIMEOUT } from '../../client/api';
import { t } from '../../core/translate';
import type { RowOutcome } from '../../lists/cell-table';
import { FilePreview, type PreviewContent } from '../../lists/file-preview';
import type { PastedText } from '../../lists/file-reading';
import { SourcePicker } from '../../lists/source-picker';
import { useReading } from '../../lists/use-reading';
import { Form } from '../../ui/form';
import { useDraft } from '../../ui/use-draft';
import { at, call, CLASS } from '../api';
import { showCards } from './cards-page';
import { draftKeyIn, pupilsOf, type TabProps } from './tab';
import '../../lists/locales';

/** Takes a pasted roster or a file, shows the names that it reads, and makes their cards. */
export function RosterForm({ schoolClass, onChange }: Omit<TabProps, 'itemId'>): JSX.Element {
  const draft = useDraft<PastedText>(draftKeyIn(schoolClass, 'roster'), { text: '' });
  const reading = useReading<Roster, TableChoices>(
    () => new Worker(new URL('./roster.worker.ts', import.meta.url), { type: 'module' }),
    draft.value,
    (pasted) => (pasted.text ? draft.set(pasted) : draft.drop()),
  );
  const roster = reading.shown.value?.result;
  const content =
    roster &&
    describeRoster(
      roster,
      pupilsOf(schoolClass).map(({ name }) => name),
    );
  const names = reading.current && !content?.refusal ? namesIn(reading.current.result) : [];
  const add = async (): Promise<void> => {
    const cards = await call(
      client.POST(`${CLASS}/pupils`, {
        ...at({ classId: schoolClass.id }),
        body: { names },
        ...LONG_TIMEOUT,
      }),
    ).finally(onChange);
    draft.drop();
    showCards(schoolClass.id, cards);
  };
  return (
    <Form action={t('classes.roster.add')} disabled={names.length === 0} onSubmit={add}>
      <div class="file-preview">
        <SourcePicker
          reading={reading}
          label={t('classes.roster.paste')}
          example={t('classes.roster.example')}
          kinds={t('classes.roster.kinds')}
        />
        <FilePreview
          {...{ reading, content }}
          roles={[[NAME_ROLE, t('classes.pupils.name')]]}
          separators={['tab', 'semicolon', 'comma', 'bar', 'none']}
        />
      </div>
    </Form>
  );
}

function namesIn({ entries }: Roster): string[] {
  return entries.filter(({ isLeftOut }) => !isLeftOut).map(({ name }) => name);
}

function describeRoster(roster: Roster, namesInClass: readonly string[]): PreviewContent {
  const inClass = new Set(namesInClass.map(pupilNameKey));
  const taken = new Set(inClass);
  const twice: string[] = [];
  const outcomes = new Map<number, RowOutcome>();
  for (const { line, name, isLeftOut } of roster.entries) {
    const isTwice = !isLeftOut && taken.has(pupilNameKey(name));
    if (isTwice) twice.push(name);
    taken.add(pupilNameKey(name));
    outcomes.set(line, {
      isLeftOut: isLeftOut || isTwice,
      text: isLeftOut ? t('classes.roster.notName') : isTwice ? t('classes.roster.again') : name,
    });
  }
  const areAllInClass = namesIn(roster).every((name) => inClass.has(pupilNameKey(name)));
  const leftOut = roster.entries.filter(({ isLeftOut }) => isLeftOut);
  return {
    layout: roster.layout,
    outcomes,
    summary: t('classes.list.pupils', { pupils: namesIn(roster).length }),
    refusal: roster.needsSheet
      ? t('classes.roster.chooseSheet')
      : twice.length > 0
        ? t(
            areAllInClass && twice.length > 1
              ? 'classes.roster.allInClass'
              : 'classes.roster.twice',
            { names: twice.slice(0, 10).join(', ') },
          )
        : undefined,
    warnings: [],
    noteCount: leftOut.length,
    noteAt: (place) =>
      `${t('reader.units.line', { row: leftOut[place]!.line })}: ${t('classes.roster.notName')}`,
  };
}

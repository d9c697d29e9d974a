import type { JSX } from 'preact';
import { KEYBOARD_SOURCE } from '../../../engine/classes/goals';
import { ListDialog } from '../../admin/list-dialog';
import { useOpenDialog } from '../../admin/use-open-dialog';
import { account } from '../../client/account';
import { client, type Schemas } from '../../client/api';
import { listPacks, loadPack } from '../../client/vocabulary';
import { nameOf, packIdOf, unitSource } from '../../client/word-sources';
import { t } from '../../core/translate';
import { useTask } from '../../ui/task';
import { call, type SchoolClass } from '../api';
import { Button, Choice, Shown } from '../parts';
import { useLoaded } from '../use-loaded';
import { fetchUsableLists, storeOfLists } from './lists-tab';

interface MaterialChoice {
  /** This is the source, or '' while none has been chosen. It is `pack-ID` until a unit is. */
  readonly source: string;
  readonly hasKeyboard?: boolean;
  readonly onChoose: (source: string) => void;
}

/** Gives the fields that choose a list, a unit or a course, and a dialog for a new list, which must stand outside the form. */
export function useMaterial(
  schoolClass: SchoolClass,
  { source, hasKeyboard, onChoose }: MaterialChoice,
): Record<'fields' | 'dialog', JSX.Element | false> {
  const [isAdding, setAdding] = useOpenDialog<true>('newList');
  const all = useLoaded(async () => {
    const [lists, packs, courses] = await Promise.all([
      fetchUsableLists(schoolClass.id),
      listPacks(),
      call(client.GET('/module_c/api/courses')),
    ]);
    return { lists, packs, courses };
  });
  const packId = packIdOf(source);
  const pack = useTask(async () => (packId ? loadPack(packId) : undefined), [packId]).state.value;
  const chooseNewList = (id: number): void => {
    onChoose(`class-${id}`);
    all.reload();
  };
  const nameOfCourse = ({ names }: Schemas['CourseSummary']): string =>
    nameOf({
      name: (names.find(({ lang }) => lang === 'en') ?? names[0]!).title,
      names: Object.fromEntries(names.map(({ lang, title }) => [lang.toLowerCase(), title])),
    });
  const fields = (
    <Shown loaded={all}>
      {({ lists, packs, courses }) => (
        <div class="pair">
          <Choice
            label={t('classes.material.title')}
            value={packId ? `pack-${packId}` : source}
            onChoose={onChoose}
          >
            <option value="" disabled>
              {t('wordSources.choose')}
            </option>
            {lists.length > 0 && (
              <optgroup label={t('wordSources.classLists')}>
                {lists.map(({ id, name, size }) => (
                  <option key={id} value={`class-${id}`}>{`${name} (${size})`}</option>
                ))}
              </optgroup>
            )}
            <optgroup label={t('wordSources.packs')}>
              {packs.map((one) => (
                <option key={one.id} value={`pack-${one.id}`}>
                  {nameOf(one)}
                </option>
              ))}
            </optgroup>
            <optgroup label={t('classes.material.courses')}>
              {courses.map((course) => (
                <option key={course.id} value={`course-${course.id}`}>
                  {nameOfCourse(course)}
                </option>
              ))}
            </optgroup>
            {hasKeyboard && <option value={KEYBOARD_SOURCE}>{t('classes.keyboard')}</option>}
          </Choice>
          {packId ? (
            <Choice
              label={t('wordSources.unit')}
              value={source.startsWith('unit-') ? source : ''}
              onChoose={onChoose}
            >
              <option value="" disabled>
                {t('wordSources.choose')}
              </option>
              {pack.status === 'done' &&
                pack.value?.units.map((unit) => (
                  <option
                    key={unit.id}
                    value={unitSource(packId, unit)}
                  >{`${nameOf(unit)} (${unit.words.length})`}</option>
                ))}
            </Choice>
          ) : (
            account.value && (
              <div>
                <Button onClick={() => setAdding(true)}>{t('lists.new')}</Button>
              </div>
            )
          )}
        </div>
      )}
    </Shown>
  );
  return {
    fields,
    dialog: isAdding === true && (
      <ListDialog
        store={storeOfLists(schoolClass, chooseNewList)}
        onClose={() => setAdding(undefined)}
      />
    ),
  };
}

export function isChosen(source: string): boolean {
  return source !== '' && !source.startsWith('pack-');
}

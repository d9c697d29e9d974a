import './lists.css';
import type { JSX } from 'preact';
import { t } from '../core/translate';
import { GuestStorageNotice } from '../ui/guest-storage-notice';
import { Screen } from '../ui/screen';
import { useFocus } from '../ui/use-focus';
import { NewList } from './new-list';
import { SavedLists } from './saved-lists';

export function Page(): JSX.Element {
  const heading = useFocus<HTMLHeadingElement>();
  return (
    <Screen mood="dim">
      <main class="page lists">
        <h1 ref={heading} tabIndex={-1}>
          {t('lists.title')}
        </h1>
        <div class="panels">
          <NewList />
          <SavedLists />
        </div>
        <GuestStorageNotice />
      </main>
    </Screen>
  );
}

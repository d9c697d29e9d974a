import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../core/translate';
import { Form } from '../../ui/form';
import { PageHeading } from '../../ui/page-heading';
import { askOnce } from '../room/connection';
import { enterRoom, keyOfForm } from '../room/ticket';
import { EarlierRooms } from './earlier-rooms';
import { JoinForm } from './join-form';
import { RoomFields, useRoomChoices } from './room-fields';
import { prepareRoom } from './prepare-room';

/** With a code in the address, the page only joins. */
export function HomePage({ code }: { readonly code?: string }): JSX.Element {
  const [isHosting, setHosting] = useState(false);
  if (isHosting) return <HostForm onCancel={() => setHosting(false)} />;
  return (
    <main class="page live-home">
      <PageHeading>{t('live.title')}</PageHeading>
      <EarlierRooms code={code} />
      <div class="halves">
        <JoinForm code={code} />
        {!code && (
          <section class="panel" aria-labelledby="host-title">
            <h2 id="host-title">{t('live.setUp.title')}</h2>
            <p>{t('live.setUp.text')}</p>
            <button type="button" class="button small" onClick={() => setHosting(true)}>
              {t('live.setUp.open')}
            </button>
          </section>
        )}
      </div>
    </main>
  );
}

function HostForm({ onCancel }: { readonly onCancel: () => void }): JSX.Element {
  const choices = useRoomChoices();
  const create = async (): Promise<void> => {
    const key = keyOfForm();
    const { code } = await askOnce('create', { key, ...(await prepareRoom(choices.value)) });
    enterRoom({ code, hostKey: key });
  };
  const cancel = (
    <button type="button" class="button small" onClick={onCancel}>
      {t('cancel')}
    </button>
  );
  return (
    <main class="page live-home">
      <PageHeading>{t('live.setUp.open')}</PageHeading>
      <section class="panel" aria-label={t('live.setUp.open')}>
        <Form action={t('live.setUp.create')} onSubmit={create} beside={cancel}>
          <RoomFields choices={choices.value} onChange={choices.set} />
        </Form>
      </section>
    </main>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { findNameFault, MAX_NAME_CHARACTERS, normaliseName } from '../../../engine/player/name';
import { account } from '../../client/account';
import { Failure } from '../../client/failure';
import { readGuestName } from '../../client/guest-name';
import { t } from '../../core/translate';
import { Field, Form, type Values } from '../../ui/form';
import { askOnce } from '../room/connection';
import { enterRoom, keyOfForm, removedKeyIn } from '../room/ticket';

export function JoinForm({ code: knownCode }: { readonly code?: string }): JSX.Element {
  const [isShared, setShared] = useState(false);
  const join = async (values: Values): Promise<void> => {
    const code = knownCode ?? (values.code ?? '').replace(/[\s-]/g, '');
    if (!/^\d{6}$/.test(code)) throw new Failure('bad_code');
    const name = checkName(values.name);
    const partner = isShared ? checkName(values.partner) : undefined;
    const key = removedKeyIn(code) ?? keyOfForm();
    await askOnce('join', { code, key, name, partner });
    enterRoom({ code, seatKey: key, name });
  };
  return (
    <section class="panel" aria-labelledby="join-title">
      <h2 id="join-title">
        {knownCode ? t('live.join.room', { code: knownCode }) : t('live.join.title')}
      </h2>
      <Form action={t('live.join.action')} onSubmit={join}>
        {!knownCode && (
          <Field label={t('live.code')} name="code" inputMode="numeric" maxLength={9} required />
        )}
        <NameField />
        <label class="quiet-button">
          <input type="checkbox" checked={isShared} onChange={() => setShared(!isShared)} />
          {t('live.join.shared')}
        </label>
        {isShared && (
          <Field
            label={t('live.join.partner')}
            name="partner"
            maxLength={MAX_NAME_CHARACTERS}
            required
          />
        )}
      </Form>
    </section>
  );
}

export function NameField({
  name = account.peek()?.name ?? readGuestName(),
}: {
  readonly name?: string;
}): JSX.Element {
  return <Field label={t('start.name')} name="name" defaultValue={name} required />;
}

export function checkName(text = ''): string {
  const name = normaliseName(text);
  if (findNameFault(name)) throw new Failure('bad_seat_name');
  return name;
}

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { address, navigate } from '../core/router';
import { t } from '../core/translate';
import { Field, Form } from '../ui/form';
import { signInWithCard } from './session';
import { usePasswordQueue } from './use-password-queue';
import './locales';

/** A card's QR code leads here, with the passphrase after the #. */
export const CARD_PATH = 'classes/card';

/** Signs a pupil in with the passphrase on their card. */
export function CardForm({ takesFocus }: { readonly takesFocus?: boolean }): JSX.Element {
  const queue = usePasswordQueue();
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const field = section.current!.querySelector('input')!;
    if (takesFocus) field.focus();
    if (address.peek().path !== CARD_PATH) return;
    field.value = location.hash.slice(1).replaceAll('-', ' ');
    // The passphrase must not stay in the address, where the next person could find it.
    navigate('classes', 'replaceState');
    field.form!.requestSubmit();
  }, [address.value]);
  return (
    <section class="panel" aria-labelledby="card-title" ref={section}>
      <h2 id="card-title">{t('account.card.title')}</h2>
      <Form
        action={t('account.card.action')}
        onSubmit={({ passphrase = '' }) => queue.retryWhileBusy(() => signInWithCard(passphrase))}
      >
        <Field label={t('account.card.passphrase')} name="passphrase" maxLength={200} required />
        <p class="note">{t('account.card.note')}</p>
        {queue.notice}
      </Form>
    </section>
  );
}

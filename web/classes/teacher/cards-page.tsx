import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { CLASS_SHORTCUT } from '../../../engine/core/shortcuts';
import { CARD_PATH } from '../../account/card-form';
import { client } from '../../client/api';
import { addCards, cardsOf, dropCards, markPrinted } from '../../client/made-cards';
import { CLASSROOM_COMMAND, isOnlyLocal, reachableOrigins } from '../../client/reachable-origins';
import { navigate } from '../../core/router';
import { t } from '../../core/translate';
import { QrCode } from '../../ui/qr-code';
import { at, call, type Card, CLASS, type SchoolClass, usesPanelSession } from '../api';
import { Button, Choice, Shown } from '../parts';
import { useLoaded } from '../use-loaded';
import { pupilsOf, type TabProps } from './tab';
import { UnprintedCardsDialog } from './unprinted-cards-dialog';

export function showCards(classId: number, cards: readonly Card[]): void {
  addCards(classId, cards, usesPanelSession.peek() ? 'panel' : 'player');
  navigate(`classes/${classId}/cards`);
}

export function CardsPage({ schoolClass }: TabProps): JSX.Element {
  const current = useLoaded(() => call(client.GET(CLASS, at({ classId: schoolClass.id }))));
  // Another tab may have replaced a card, or moved its pupil. With no connection that is not known.
  useLayoutEffect(() => {
    if (!current.value) return;
    const versions = new Map(
      pupilsOf(current.value).map(({ id, cardVersion }) => [id, cardVersion]),
    );
    dropCards(
      (card) => card.classId === schoolClass.id && versions.get(card.id) !== card.cardVersion,
    );
  }, [current.value]);
  if (!current.value && !current.failure) return <Shown loaded={current}>{() => null}</Shown>;
  return <Cards schoolClass={schoolClass} />;
}

function Cards({ schoolClass }: { readonly schoolClass: SchoolClass }): JSX.Element {
  const cards = cardsOf(schoolClass.id);
  const origins = reachableOrigins(schoolClass.origins);
  const [origin, setOrigin] = useState(origins[0]!);
  const [isLeaving, setLeaving] = useState(false);
  const leave = (): void => dropCards(({ classId }) => classId === schoolClass.id);
  useLayoutEffect(() => {
    if (cards.length === 0) navigate(`classes/${schoolClass.id}/pupils`, 'replaceState');
  }, [cards.length]);
  useLayoutEffect(() => {
    const stop = new AbortController();
    window.addEventListener('afterprint', () => markPrinted(schoolClass.id), stop);
    return (): void => stop.abort();
  }, []);
  return (
    <>
      <div class="tools">
        <p class="note">{t('classes.cards.note')}</p>
        {origins.length > 1 && (
          <Choice label={t('classes.cards.address')} value={origin} onChoose={setOrigin}>
            {origins.map((one) => (
              <option key={one}>{one}</option>
            ))}
          </Choice>
        )}
        <Button isPrimary onClick={() => window.print()}>
          {t('classes.print')}
        </Button>
        <Button
          onClick={() => (cards.every(({ isPrinted }) => isPrinted) ? leave() : setLeaving(true))}
        >
          {t('settings.done')}
        </Button>
      </div>
      {isOnlyLocal(schoolClass.origins) && (
        <p class="notice caution">{t('classes.cards.onlyHere', { command: CLASSROOM_COMMAND })}</p>
      )}
      <ul class="sign-in-cards">
        {cards.map((card) => (
          <SignInCard key={card.id} {...{ card, schoolClass, origin }} />
        ))}
      </ul>
      {isLeaving && <UnprintedCardsDialog onLeave={leave} onClose={() => setLeaving(false)} />}
    </>
  );
}

function SignInCard({
  card,
  schoolClass,
  origin,
}: {
  readonly card: Card;
  readonly schoolClass: SchoolClass;
  readonly origin: string;
}): JSX.Element {
  return (
    <li>
      <div>
        <strong>
          <bdi>{card.name}</bdi>
        </strong>
        <small>
          <bdi>{schoolClass.name}</bdi> · {t('title.name')}
        </small>
        <small>{t('classes.cards.open')}</small>
        <span class="site">{origin.replace('http://', '') + CLASS_SHORTCUT}</span>
        <small>{t('classes.cards.type')}</small>
        <code lang="en" translate={false}>
          {card.passphrase}
        </code>
      </div>
      <QrCode
        label={t('classes.cards.qr')}
        text={`${origin}/module_c/${CARD_PATH}#${card.passphrase.replaceAll(' ', '-')}`}
      />
    </li>
  );
}

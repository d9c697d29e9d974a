import './invitation.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIVE_SHORTCUT } from '../../../engine/core/shortcuts';
import type { RoomView } from '../../../formats/live/answers';
import { CLASSROOM_COMMAND, isOnlyLocal, reachableOrigins } from '../../client/reachable-origins';
import { t } from '../../core/translate';
import { QrCode } from '../../ui/qr-code';

export function Invitation({
  view: { code, className, host },
}: {
  readonly view: RoomView;
}): JSX.Element {
  const origins = reachableOrigins(host!.origins);
  const [choice, setChoice] = useState(0);
  const address = origins[choice % origins.length]! + LIVE_SHORTCUT;
  return (
    <section class="panel invitation" aria-label={t('live.host.joinAt')}>
      <p class="note">
        {host!.isLocked
          ? t('live.host.locked')
          : className
            ? t('live.host.onlyClass', { name: className })
            : t('live.host.joinAt')}
      </p>
      <p class="site">{address.replace('http://', '')}</p>
      <output class="code" aria-label={t('live.code')}>
        <span>{code.slice(0, 3)}</span>
        <span>{code.slice(3)}</span>
      </output>
      <QrCode text={`${address}/${code}`} label={t('live.host.qr')} />
      {origins.length > 1 && (
        <button type="button" class="quiet-button" onClick={() => setChoice(choice + 1)}>
          {t('live.host.otherAddress')}
        </button>
      )}
      {isOnlyLocal(host!.origins) && (
        <p class="notice caution">
          {t('live.host.onlyHere')} <code>{CLASSROOM_COMMAND}</code>
        </p>
      )}
    </section>
  );
}

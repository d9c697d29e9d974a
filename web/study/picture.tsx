import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../app/translate';
import { Dialog } from '../ui/dialog';
import { pictureAddress } from './data/kept-courses';

interface Props {
  /** None if it has yet to be uploaded. */
  readonly digest: string | null | undefined;
  readonly name: string;
}

/** A press enlarges it. */
export function Picture({ digest, name }: Props): JSX.Element {
  const [isLarge, setLarge] = useState(false);
  const [failed, setFailed] = useState<string>();
  if (!digest || failed === digest) {
    return <span class="note no-picture">{t('study.noPicture')}</span>;
  }
  return (
    <>
      <button
        type="button"
        class="picture"
        aria-label={t('study.enlarge', { name })}
        onClick={() => setLarge(true)}
      >
        <img key={digest} src={pictureAddress(digest)} alt="" onError={() => setFailed(digest)} />
      </button>
      {isLarge && (
        <Dialog title={name} wide onClose={() => setLarge(false)}>
          {(close) => (
            <>
              <img class="enlarged" src={pictureAddress(digest)} alt={name} onClick={close} />
              <CloseButton onClick={close} />
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

export function CloseButton({ onClick }: { readonly onClick: () => void }): JSX.Element {
  return (
    <div class="buttons">
      <button type="button" class="button small" onClick={onClick}>
        {t('study.close')}
      </button>
    </div>
  );
}

import type { JSX } from 'preact';
import { HERO_NAMES, type MinionName, MINIONS, STALEMATE_ROUNDS } from '../../engine/duel';
import { t } from '../core/translate';
import { Dialog } from '../ui/dialog';
import { Art } from './cards/art';
import { heroRuleOf, roleOf, ruleOf } from './cards/faces';

const POINTS = ['goal', 'mana', 'minions', 'tanks', 'hero', 'typing', 'draw'] as const;
const ART_SOURCE = 'https://game-icons.net/about.html';

export function Guide({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const cards = [
    ...(Object.keys(MINIONS) as MinionName[]).map((name) => ({
      name,
      role: roleOf(name),
      rule: ruleOf(name),
      row: t(`duel.rows.${MINIONS[name].row}`),
    })),
    ...HERO_NAMES.map((name) => ({
      name,
      role: 'hero',
      rule: heroRuleOf(name),
      row: t('duel.setUp.hero'),
    })),
  ];
  return (
    <Dialog wide title={t('duel.guide.title')} onClose={onClose}>
      {(close) => (
        <>
          <button type="button" class="button small primary guide-done" onClick={close}>
            {t('settings.done')}
          </button>
          <ul class="guide">
            {POINTS.map((point) => (
              <li key={point}>{t(`duel.guide.${point}`, { rounds: STALEMATE_ROUNDS })}</li>
            ))}
          </ul>
          <ul class="gallery">
            {cards.map(({ name, role, rule, row }) => (
              <li key={name} data-role={role}>
                <Art name={name} />
                <p>
                  <strong lang="en">{name}</strong> <span class="note">{row}</span>{' '}
                  <small>{rule}</small>
                </p>
              </li>
            ))}
          </ul>
          <a class="quiet-button credits" href={ART_SOURCE} rel="noreferrer" target="_blank">
            {t('duel.guide.art', { source: 'game-icons.net', licence: 'CC BY 3.0' })}
          </a>
        </>
      )}
    </Dialog>
  );
}

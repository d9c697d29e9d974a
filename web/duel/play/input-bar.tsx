import type { JSX, RefObject } from 'preact';
import { minionAt, positionOf, type Side } from '../../../engine/duel';
import { ownTranslation, t } from '../../core/translate';
import { AS_TYPED, TypingHint } from '../../ui/typing-help';
import { heroRuleOf, ruleOf } from '../cards/faces';
import { ChoiceButton } from './choice-button';
import type { Controls } from './controls';

const MAX_LETTERS = 20;

interface Props {
  readonly controls: Controls;
  readonly input: RefObject<HTMLInputElement>;
}

/** Shows the text field, the status line, and the buttons for the choices that are not cards. */
export function InputBar({ controls, input }: Props): JSX.Element {
  const actor = controls.actor.value;
  const refusal = controls.refusal.value;
  const word = controls.lastWord.value;
  const fault = controls.fault.value;
  const meaning = [ownTranslation(word?.translations), word?.meaning].filter(Boolean).join(' · ');
  return (
    <div class="duel-console">
      <input
        class="text-box typed"
        ref={input}
        lang="en"
        aria-label={t('play.typeHere')}
        aria-describedby="duel-status"
        aria-invalid={fault !== undefined}
        value={controls.text.value}
        maxLength={MAX_LETTERS}
        onInput={({ currentTarget: field }) => {
          controls.type(field.value);
          field.value = controls.text.peek();
        }}
        {...AS_TYPED}
      />
      <div class="says">
        <p id="duel-status" class={refusal ? 'refusal' : ''} role="status">
          {refusal ? t(`duel.refusals.${refusal}`) : promptOf(controls)}
        </p>
        <TypingHint fault={fault} />
        <p class="note meaning" hidden={fault !== undefined}>
          {word && meaning && (
            <>
              <b lang="en">{word.word}</b> {meaning}
            </>
          )}
        </p>
      </div>
      <div class="buttons">
        {controls.tags.value.has('switch') && (
          <ChoiceButton controls={controls} choice="switch" class="button small">
            {t(actor?.kind === 'attack' ? 'duel.play.useAbility' : 'duel.play.attack')}
          </ChoiceButton>
        )}
        {controls.tags.value.has('cancel') && (
          <ChoiceButton controls={controls} choice="cancel" class="button small">
            {t('cancel')}
          </ChoiceButton>
        )}
        {!actor && controls.phase.value === 'play' && (
          <ChoiceButton
            controls={controls}
            choice="end"
            class={controls.tags.value.size === 1 ? 'button small primary' : 'button small'}
          >
            {t('duel.play.endTurn')}
          </ChoiceButton>
        )}
      </div>
    </div>
  );
}

function promptOf({ controller, phase, actor: { value: actor }, tags, speed }: Controls): string {
  const { rows, sides, turn } = controller.match.value.duel;
  if (phase.value === 'wait' && speed.value === 0) return t('play.paused');
  if (phase.value === 'wait') {
    return t('duel.play.botsTurn', { name: controller.nameOf(turn) });
  }
  if (phase.value !== 'play') return t('duel.play.typeOrClick');
  if (!actor) return tags.value.size === 1 ? whyNoMove(sides[turn]) : t('duel.play.choose');
  if (actor.kind === 'hero') {
    return `${heroRuleOf(sides[turn].hero.name)} ${t('duel.play.chooseRow')}`;
  }
  const { name, attackDamage } = minionAt(rows, positionOf(rows, actor.id)!)!;
  if (actor.kind === 'ability') return `${ruleOf(name)} ${t('duel.play.chooseTarget')}`;
  return `${t('duel.play.strikes', { minion: name, damage: attackDamage })} ${t('duel.play.chooseTarget')}`;
}

function whyNoMove({ hand, mana }: Side): string {
  const cost = Math.min(...hand.map((card) => card.mana));
  return hand.length > 0 && cost > mana
    ? t('duel.play.tooDear', { cost, mana })
    : t('duel.play.nothingLeft');
}

import './console.css';
import type { ComponentChildren, JSX, RefObject } from 'preact';
import { MAX_TEXT_CHARACTERS } from '../../engine/field';
import { t } from '../core/translate';
import { Icon } from '../ui/icon';
import { MuteButton } from '../ui/mute';
import { AS_TYPED, TypingHint } from '../ui/typing-help';
import type { RunController } from './run-controller';

interface Props {
  readonly run: RunController;
  readonly input: RefObject<HTMLInputElement>;
  readonly legend: ComponentChildren;
  readonly buttons: ComponentChildren;
  readonly canPause: boolean;
}

/** The console is the strip under the floor, with the text box. */
export function Console({ run, input, legend, buttons, canPause }: Props): JSX.Element {
  const wrongLayout = run.hud.wrongLayout.value;
  return (
    <footer class="console">
      {/* The hint takes the legend's place, where it covers no word. */}
      <div class="legend">
        {!wrongLayout && legend}
        <TypingHint fault={wrongLayout ? 'wrongLayout' : undefined} />
      </div>
      <input
        class="text-box typed"
        ref={input}
        lang="en"
        aria-label={t('play.typeHere')}
        aria-invalid={run.hud.mistyped}
        placeholder={t('play.typeHere')}
        maxLength={MAX_TEXT_CHARACTERS}
        enterkeyhint="send"
        {...AS_TYPED}
      />
      {/* A click leaves the focus in the text box, so that the next Enter is still a shot. */}
      <div class="buttons" onMouseDown={(event) => event.preventDefault()}>
        {buttons}
        <MuteButton />
        {canPause && (
          <button type="button" class="quiet-button" onClick={() => run.pause('player')}>
            <Icon name="pause" />
            <span class="label">{t('play.pause')}</span>
            <kbd aria-hidden="true">{t('play.pauseKey')}</kbd>
          </button>
        )}
      </div>
    </footer>
  );
}

import { t } from '../../core/translate';

export function rateOf({ answers, wrong }: Record<'answers' | 'wrong', number>): string {
  return answers === 0 ? t('none') : t('percent', { value: Math.round((100 * wrong) / answers) });
}

import { t } from '../../app/text/catalogue.ts';
import { isConfirmed } from './notices.tsx';

/** Asked before a file in an old encoding is written over. */
export function isRecodingConfirmed(fileName: string): Promise<boolean> {
  const warning = t('recode.warning', { fileName });
  return isConfirmed(t('recode.title'), warning, t('recode.no'), t('recode.yes'));
}

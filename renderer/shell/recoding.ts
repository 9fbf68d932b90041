import { t } from '../../app/text/catalogue.ts';
import { dares } from './notices.tsx';

/** Asked before a file in an old encoding is written over. */
export function daresRecode(fileName: string): Promise<boolean> {
  const warning = t('recode.warning', { fileName });
  return dares(t('recode.title'), warning, t('recode.no'), t('recode.yes'));
}

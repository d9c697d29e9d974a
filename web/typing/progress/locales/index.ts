import { addCatalogues } from '../../../app/translate';
import { en } from './en';
import { ru } from './ru';
import { uz } from './uz';

declare module '../../../app/translate' {
  interface English {
    readonly progressImport: typeof en;
  }
}

addCatalogues({ en, uz, ru });

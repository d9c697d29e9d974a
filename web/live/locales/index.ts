import { addCatalogues } from '../../core/translate';
import { en } from './en';
import { ru } from './ru';
import { uz } from './uz';

declare module '../../core/translate' {
  interface English {
    readonly live: typeof en;
  }
}

addCatalogues({ en, uz, ru });

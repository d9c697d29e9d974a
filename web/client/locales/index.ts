import { addCatalogues } from '../../app/translate';
import { en } from './en';
import { ru } from './ru';
import { uz } from './uz';

declare module '../../app/translate' {
  interface English {
    readonly client: typeof en;
  }
}

addCatalogues({ en, uz, ru });

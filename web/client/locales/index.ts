import { addLazyCatalogues } from '../../app/translate';
import { en } from './en';

declare module '../../app/translate' {
  interface English {
    readonly client: typeof en;
  }
}

addLazyCatalogues({
  en,
  uz: async () => (await import('./uz')).uz,
  ru: async () => (await import('./ru')).ru,
});

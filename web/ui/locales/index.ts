import { addCatalogues } from '../../core/translate';
import { en } from './en';

declare module '../../core/translate' {
  interface English {
    readonly table: typeof en;
  }
}

addCatalogues({
  en,
  uz: async () => (await import('./uz')).uz,
  ru: async () => (await import('./ru')).ru,
});

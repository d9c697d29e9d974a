export { Page } from './admin-page';

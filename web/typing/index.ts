export { loadProgressPage, TypeGame } from './type-game';

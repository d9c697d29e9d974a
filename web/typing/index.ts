export { TypeGame } from './type-game';

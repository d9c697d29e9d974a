export { Effects } from './effects';
export { type Piece, type Point, shatter, sparks, swell } from './emitters';

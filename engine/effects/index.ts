export { Effects } from './effects';
export { motes, type Piece, type Point, shatter, sparks, swell, trail } from './emitters';

// This module lets the build put WebGL's code in a file that a computer with no GPU never fetches.
export { WebGLRenderer } from 'pixi.js';

import type { Plugin } from 'vite';

/** Each renderer of PixiJS imports these, and they bring in all of its code for shapes and masks. No scene has either. */
const EXTENSIONS = [
  'AlphaMaskPipe',
  'StencilMaskPipe',
  'CanvasStencilMaskPipe',
  'CanvasGraphicsAdaptor',
  'GlGraphicsAdaptor',
  'GlMeshAdaptor',
  'ExtractSystem',
  'GenerateTextureSystem',
];
const MODULE_NAME = /\/pixi\.js\/lib\/.*\/(\w+)\.mjs$/;

/** Replaces the extensions of PixiJS that we do not use with ones that extend nothing. */
export function leaveOutPixiParts(): Plugin {
  const unmet = new Set(EXTENSIONS);
  return {
    name: 'leave-out-pixi-parts',
    apply: 'build',
    load(id): string | null {
      if (id.endsWith('/pixi.js/lib/spritesheet/init.mjs')) return '';
      const name = MODULE_NAME.exec(id)?.[1] ?? '';
      if (!EXTENSIONS.includes(name)) return null;
      unmet.delete(name);
      return `export class ${name} { static extension = { type: [] }; }`;
    },
    buildEnd(error): void {
      if (!error && unmet.size > 0) this.error(`PixiJS no longer has ${[...unmet].join(', ')}.`);
    },
  };
}

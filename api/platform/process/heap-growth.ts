import { setFlagsFromString } from 'node:v8';

/**
 * By default V8 lets the heap grow to four times what is in use, which a full Live or a large
 * import would show as hundreds of megabytes.
 */
export function limitHeapGrowth(): void {
  setFlagsFromString('--heap-growing-percent=40');
}

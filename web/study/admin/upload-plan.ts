import type { Change } from '../../admin/change';
import type { ImportPreview } from '../../admin/import-form';
import type { Upload } from './api';
import type { ShownPicture } from './shown-fields';

/** What a dry run has said of one file. */
export interface Trial {
  readonly file: File;
  readonly upload: Upload;
  /** Where the page can show the file from. */
  readonly address?: string;
}

export interface UploadPlan extends ImportPreview<ShownPicture> {
  /** The files to send. One that keeps both gets a name of its own. */
  readonly steps: readonly (Trial & { readonly keepsBoth: boolean })[];
  /** Each stored picture beside the chosen one that has its name. */
  readonly clashes: readonly Change<ShownPicture>[];
  /** A sentence for each file that is refused. */
  readonly skipped: readonly string[];
}

/** Two chosen files with one name never replace each other. A stored one goes only with `replace`. */
export function planUpload(
  trials: readonly Trial[],
  skipped: readonly string[],
  replace: boolean,
): UploadPlan {
  const digestsByName = new Map<string, string[]>();
  const steps: UploadPlan['steps'][number][] = [];
  const clashes: Change<ShownPicture>[] = [];
  for (const trial of trials) {
    const { name, digest, isStored, changes: [change] = [] } = trial.upload;
    const earlier = digestsByName.get(name) ?? [];
    digestsByName.set(name, [...earlier, digest]);
    if (isStored || earlier.includes(digest)) continue;
    const isRepeat = earlier.length > 0;
    if (change && !isRepeat) {
      const before = { name, digest: change.before!.digest as string };
      clashes.push({ key: name, before, after: { name, digest, address: trial.address } });
    }
    steps.push({ ...trial, keepsBoth: isRepeat || (change !== undefined && !replace) });
  }
  const changes = replace ? clashes : [];
  return {
    added: steps.length - changes.length,
    updated: changes.length,
    unchanged: trials.length - steps.length,
    changes,
    steps,
    clashes,
    skipped,
  };
}

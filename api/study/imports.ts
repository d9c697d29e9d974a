import type { DataSource, EntityManager } from 'typeorm';
import { FormatError } from '../../formats/format-error';
import { attempt, RecordError } from '../../formats/study/values';
import { type Change, checkPreview, previewOf } from '../imports/changes';
import { recordImport } from '../imports/import-records';
import type { UndoResponse } from '../imports/import.dto';
import { packAnswer } from '../imports/large-answer';
import { packChanges } from '../imports/packed-changes';
import {
  applyUndo,
  type ItemStore,
  planUndo,
  type UndoOptions,
  type UndoPlan,
} from '../imports/undo';
import type { FileOutcome } from './shapes.dto';
import { type CourseWork, editAsPlanned, findCourse } from './tables/course-rows';
import type { CourseRow } from './tables/course.entity';

// The steps that the imports of questions, handbook entries and pictures have in common.

/** So many of a file's records are shown to the admin, besides all that would be replaced. */
export const PREVIEWED = 50;

export interface ImportOptions {
  readonly course: string;
  readonly now: Date;
  readonly dryRun?: boolean;
  /** From a dry run. The import is refused if it would now change anything else. */
  readonly preview?: string;
}

/** A job's input. */
export interface FileImport extends ImportOptions {
  readonly bytes: Uint8Array;
  readonly encoding?: string;
}

/** A job's output. The outcome can be large, so it comes as JSON from `packAnswer`. */
export interface ImportAnswer {
  readonly json: Uint8Array;
  /** The counts, for the journal. */
  readonly summary: string;
}

export interface UndoRequest {
  readonly id: number;
  readonly course: string;
  readonly now: Date;
  readonly options: UndoOptions;
}

interface ImportPlan {
  readonly changes: readonly Change<object>[];
}

interface ImportSteps<Plan> {
  readonly kind: string;
  readonly plan: CourseWork<Plan>;
  readonly apply: (manager: EntityManager, course: CourseRow, plan: Plan) => Promise<void>;
}

export interface Imported<Plan> {
  readonly plan: Plan;
  /** A dry run has none, and neither has an import that changed nothing. */
  readonly importId?: number;
}

/** Stores all of a plan or none of it, together with what its undo needs. */
export async function runImport<Plan extends ImportPlan>(
  dataSource: DataSource,
  { course: scope, now, dryRun, preview }: ImportOptions,
  steps: ImportSteps<Plan>,
): Promise<Imported<Plan>> {
  if (dryRun) {
    const { manager } = dataSource;
    return { plan: await steps.plan(manager, await findCourse(manager, scope)) };
  }
  return editAsPlanned(
    dataSource,
    scope,
    async (manager, course) => {
      const plan = await steps.plan(manager, course);
      checkPreview(plan.changes, preview);
      return { plan, packed: packChanges(plan.changes) };
    },
    async (manager, course, { plan, packed }) => {
      await steps.apply(manager, course, plan);
      const importId = await recordImport(manager, { kind: steps.kind, scope, now }, packed);
      return { plan, importId };
    },
  );
}

export async function runUndo<Item extends object>(
  dataSource: DataSource,
  { id, course, options }: UndoRequest,
  storeOf: (course: CourseRow) => ItemStore<Item>,
): Promise<UndoResponse> {
  const plan: CourseWork<UndoPlan<Item>> = (manager, row) =>
    planUndo(manager, id, storeOf(row), options);
  if (options.dryRun) {
    const { manager } = dataSource;
    return (await plan(manager, await findCourse(manager, course))).response;
  }
  return editAsPlanned(dataSource, course, plan, async (manager, row, undo) => {
    await applyUndo(manager, id, storeOf(row), undo);
    return undo.response;
  });
}

/** A dry run shows all that would be replaced or removed. An import names its record. */
export function reportOf(
  { plan, importId }: Imported<ImportPlan>,
  { dryRun }: ImportOptions,
): Pick<FileOutcome, 'changes' | 'previewToken' | 'importId'> {
  if (!dryRun) return { changes: [], importId };
  const { preview, changes } = previewOf(plan.changes);
  return { changes, previewToken: preview };
}

export function toAnswer(outcome: FileOutcome & { removed?: number }): ImportAnswer {
  const { added, updated, removed } = outcome;
  const summary = `+${added} ~${updated}${removed === undefined ? '' : ` −${removed}`}`;
  return { json: packAnswer(JSON.stringify(outcome)), summary };
}

export function countMatches(
  matches: readonly { stored: unknown; isSame: boolean }[],
): Record<'added' | 'updated' | 'unchanged', number> {
  const added = matches.filter(({ stored }) => !stored).length;
  const unchanged = matches.filter(({ isSame }) => isSame).length;
  return { added, updated: matches.length - added - unchanged, unchanged };
}

/** A record may break a limit only together with what is stored. That refuses the file. */
export function patchOrRefuse<Body>(id: string, patch: () => Body): Body {
  const body = attempt(patch);
  if (!(body instanceof RecordError)) return body;
  throw new FormatError(`with what is stored of "${id}", ${body.message}`);
}

import type { Verdict } from '../../engine/core/verdict';
import { defineJob } from '../platform/workers/job';
import { check, type Job, type Result } from './checkers';

export const VERIFY_RUN = defineJob<Job, Verdict<Result>>(__filename, 'verify', check);

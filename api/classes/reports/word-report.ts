import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { kindOfSource } from '../../../engine/classes/goals';
import { countsAsRight } from '../../../engine/classes/marking';
import type { TestQuestion } from '../../../engine/classes/test-question';
import { Clock } from '../../platform/clock';
import { mapInSlices } from '../../platform/workers/slices';
import { listMembers } from '../access/class-rows';
import { findAssignment } from '../assignments/assignments.service';
import { AssignmentResult, type WordMark } from '../tables/assignment-result.entity';
import { Member } from '../tables/member.entity';
import { findTest, readParticipations } from '../tests/attempt-state';
import { ClassReport } from './class-report';
import { HardWordsQuery, WordsReport } from './report.dto';

const WORDS_AT_ONCE = 100;

interface Marks {
  readonly words: readonly string[];
  /** The keys are members' ids. Each pupil has a mark for each word. */
  readonly marks: ReadonlyMap<number, readonly WordMark[]>;
  readonly isUpdating: boolean;
}

/** Makes the grid of pupils by the words of one assignment or test. */
@Injectable()
export class WordReport {
  constructor(
    private readonly dataSource: DataSource,
    private readonly classReport: ClassReport,
    private readonly clock: Clock,
  ) {}

  async read(classId: number, { kind, id, from }: HardWordsQuery): Promise<WordsReport> {
    const pupils = await listMembers(this.dataSource.manager, classId, ['pupil']);
    const { words, marks, isUpdating } = await (kind === 'test'
      ? this.marksInTest(classId, id, pupils)
      : this.marksInHomework(classId, id, pupils));
    const marked = pupils.filter((pupil) => marks.has(pupil.id));
    const columns = await mapInSlices(words, (word, place) => {
      const misses = marked.map((pupil) => marks.get(pupil.id)![place]![1]);
      return {
        word,
        place,
        missedBy: misses.filter(Boolean).length,
        misses: misses.reduce((sum, count) => sum + count, 0),
      };
    });
    if (from === undefined) columns.sort((a, b) => b.missedBy - a.missedBy || b.misses - a.misses);
    const shown = columns.slice(from).slice(0, WORDS_AT_ONCE);
    return {
      words: shown.map(({ word, missedBy }) => ({ word, missedBy })),
      wordCount: words.length,
      pupils: marked.map(({ id: memberId, accountId, name }) => ({
        id: accountId,
        name,
        cells: shown
          .map(({ place }) => marks.get(memberId)![place]!)
          .map(([status, misses]) => ({ status, misses })),
      })),
      isUpdating,
    };
  }

  private async marksInHomework(
    classId: number,
    id: number,
    pupils: readonly Member[],
  ): Promise<Marks> {
    const { manager } = this.dataSource;
    const assignment = await findAssignment(manager, classId, id);
    const { isUpdating } = await this.classReport.readFreshOutcomes([assignment], pupils);
    const results = await manager.findBy(AssignmentResult, {
      assignmentId: id,
      version: assignment.version,
    });
    const words = kindOfSource(assignment.source) === 'words' ? assignment.targets : [];
    return {
      words,
      marks: new Map(results.map((result) => [result.memberId, result.words])),
      isUpdating,
    };
  }

  private async marksInTest(
    classId: number,
    id: number,
    pupils: readonly Member[],
  ): Promise<Marks> {
    const { manager } = this.dataSource;
    const test = await findTest(manager, classId, id);
    const participationOf = await readParticipations(manager, [test], this.clock.now(), {
      withAnswers: true,
    });
    const asked = [...test.questions.entries()].filter(([, { word }]) => word !== undefined);
    const marks = await mapInSlices(pupils, (pupil): [number, WordMark[]] => {
      const { state, started } = participationOf(test, pupil.id);
      const markAt = ([index, question]: [number, TestQuestion]): WordMark => {
        if (!started || state === 'running') return ['new', 0];
        return countsAsRight(question, started.answers[index]) ? ['learnt', 0] : ['learning', 1];
      };
      return [pupil.id, asked.map(markAt)];
    });
    return { words: asked.map(([, { word }]) => word!), marks: new Map(marks), isUpdating: false };
  }
}

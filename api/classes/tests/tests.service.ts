import { HttpStatus, Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, IsNull } from 'typeorm';
import { withLateAnswers } from '../../../engine/classes/marking';
import { isSameAnswer } from '../../../engine/classes/test-question';
import { DAY_MS, MINUTE_MS } from '../../../engine/core/time';
import type { User } from '../../auth/authenticator';
import { Clock, fromNow } from '../../platform/clock';
import { ApiError } from '../../platform/http/api-error';
import { checkVersion, editConflict } from '../../platform/http/versioned-edit';
import { createPause } from '../../platform/workers/slices';
import {
  changeOpenClass,
  checkRoom,
  findPupil,
  found,
  listMembers,
  lockClass,
  refuseIfArchived,
} from '../access/class-rows';
import { refuseIfWriting } from '../access/refuse-if-writing';
import { Attempt } from '../tables/attempt.entity';
import { ClassTest } from '../tables/class-test.entity';
import {
  findTest,
  lockAttempts,
  readParticipations,
  storeAnswers,
  testReleased,
  unstartedAttempt,
} from './attempt-state';
import { TestMaker } from './test-maker';
import {
  AcceptanceRequest,
  AllowanceRequest,
  TestDetails,
  TestEdit,
  TestRequest,
  TestTimes,
  toQuestionWithAnswers,
  toTestResponse,
  WatchedPupil,
} from './test.dto';

const MAX_TESTS = 200;
/** An attempt that the teacher allows can be started for at least this long, even if the test has closed. */
const ALLOWANCE_MS = DAY_MS;

/** This is the teacher's side of a test. */
@Injectable()
export class TestsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly maker: TestMaker,
    private readonly clock: Clock,
  ) {}

  list(classId: number): Promise<ClassTest[]> {
    return this.dataSource.manager.find(ClassTest, {
      where: { classId },
      order: { closesAt: 'DESC', id: 'DESC' },
    });
  }

  /** A request with a seed that is sent again, as after a lost answer, gives the test that it made. */
  async create(user: User, classId: number, request: TestRequest): Promise<ClassTest> {
    const times = checkTimes(request, this.clock.now());
    if (times.closesAt <= this.clock.now())
      throw new ApiError(
        HttpStatus.BAD_REQUEST,
        'in_the_past',
        'closesAt has passed already.',
        'closesAt',
      );
    const { title, questions } = await this.maker.make(user, classId, request);
    return changeOpenClass(this.dataSource, classId, async (manager) => {
      const { source, language } = request;
      const alike =
        request.seed === undefined
          ? []
          : await manager.findBy(ClassTest, {
              classId,
              source,
              isReleased: false,
              minutes: times.minutes,
              closesAt: times.closesAt,
              ...(request.opensAt !== undefined && { opensAt: times.opensAt }),
            });
      for (const { id } of alike) {
        const made = await findTest(manager, classId, id);
        if (JSON.stringify(made.questions) === JSON.stringify(questions)) return made;
      }
      checkRoom((await manager.countBy(ClassTest, { classId })) + 1, MAX_TESTS, 'tests in a class');
      return manager.save(
        manager.create(ClassTest, {
          classId,
          version: 1,
          source,
          language,
          title,
          questions,
          questionCount: questions.length,
          isReleased: false,
          ...times,
        }),
      );
    });
  }

  async watch(classId: number, id: number): Promise<TestDetails> {
    const { manager } = this.dataSource;
    const test = await findTest(manager, classId, id);
    const now = this.clock.now();
    const participationOf = await readParticipations(manager, [test], now, { withAnswers: true });
    const pupils = (await listMembers(manager, classId, ['pupil'])).map((member): WatchedPupil => {
      const { state, started, allowed } = participationOf(test, member.id);
      const answers = Object.values(started?.answers ?? {});
      return {
        id: member.accountId,
        name: member.name,
        state,
        answered: answers.filter((answer) => answer?.text).length,
        late: answers.filter((answer) => answer?.lateText && !answer.isAccepted).length,
        right: started?.rightCount ?? null,
        secondsLeft:
          state === 'running' ? Math.ceil((started!.endsAt.getTime() - now.getTime()) / 1000) : 0,
        extraMinutes: (allowed ?? started)?.extraMinutes ?? 0,
      };
    });
    return {
      ...toTestResponse(test),
      questions: test.questions.map(toQuestionWithAnswers),
      pupils,
    };
  }

  /** Attempts that are under way keep the time that they began with. */
  edit(classId: number, id: number, request: TestEdit): Promise<ClassTest> {
    return this.change(classId, id, async (manager, test) => {
      checkVersion('test', test.version, request.version);
      if (test.isReleased) throw testReleased();
      await manager.update(ClassTest, id, {
        ...checkTimes(request, test.opensAt),
        version: test.version + 1,
      });
    });
  }

  /** Closes a test, and shows the pupils their marks and the right answers. */
  release(classId: number, id: number): Promise<ClassTest> {
    return this.change(classId, id, async (manager, { opensAt, closesAt, version }) => {
      const now = this.clock.now();
      await refuseIfWriting(manager, { testId: id }, now);
      await manager.delete(Attempt, { testId: id, startedAt: IsNull() });
      await manager.update(ClassTest, id, {
        isReleased: true,
        version: version + 1,
        opensAt: opensAt < now ? opensAt : now,
        closesAt: closesAt < now ? closesAt : now,
      });
    });
  }

  /** Gives one pupil another attempt, or extra time. Extra time opens an ended attempt again, from now. */
  allow(
    classId: number,
    id: number,
    { pupilId, extraMinutes }: AllowanceRequest,
  ): Promise<ClassTest> {
    return this.change(classId, id, async (manager, test) => {
      const now = this.clock.now();
      const { id: memberId } = await findPupil(manager, classId, pupilId);
      const { state, started, allowed } = (
        await readParticipations(manager, [test], now, { memberId, withAnswers: true })
      )(test, memberId);
      const mayStart = state === 'ready' || state === 'notOpen';
      if (extraMinutes && started && !mayStart) {
        if (test.isReleased && state === 'finished') throw testReleased();
        await storeAnswers(manager, test, started.id, withLateAnswers(started.answers));
        const endsAt = new Date(
          Math.max(started.endsAt.getTime(), now.getTime()) + extraMinutes * MINUTE_MS,
        );
        await manager.update(Attempt, started.id, {
          endsAt,
          extraMinutes: started.extraMinutes + extraMinutes,
        });
        return;
      }
      // Extra time before the start does not widen the window, unless that has closed.
      const endsAt =
        extraMinutes && mayStart ? (allowed?.endsAt ?? now) : fromNow(this.clock, ALLOWANCE_MS);
      const changes = { endsAt, extraMinutes: (allowed?.extraMinutes ?? 0) + (extraMinutes ?? 0) };
      if (allowed) await manager.update(Attempt, allowed.id, changes);
      else await manager.insert(Attempt, { ...unstartedAttempt(id, memberId, endsAt), ...changes });
    });
  }

  /** Accepts an answer that was marked wrong, or takes that back. */
  accept(
    classId: number,
    id: number,
    attemptId: number,
    request: AcceptanceRequest,
  ): Promise<ClassTest> {
    const { index, text, isForAll, isAccepted } = request;
    return this.change(classId, id, async (manager, test) => {
      const attempts = await manager.findBy(Attempt, { testId: id });
      const { answers } = found(
        attempts.find((attempt) => attempt.id === attemptId),
        'attempt',
      );
      const question = found(test.questions[index], 'question');
      const answer = found(answers[index], 'answer');
      if (text.trim() === '' || (text !== answer.text && text !== answer.lateText))
        throw editConflict('answer');
      if (!isForAll)
        return storeAnswers(manager, test, attemptId, {
          ...answers,
          [index]: { ...answer, isAccepted },
        });
      const others = (question.accepted ?? []).filter(
        (other) => !isSameAnswer(question, text, other),
      );
      test.questions[index] = { ...question, accepted: isAccepted ? [...others, text] : others };
      await manager.update(ClassTest, id, { questions: test.questions });
      const pause = createPause();
      for (const attempt of attempts) {
        await storeAnswers(manager, test, attempt.id, attempt.answers);
        await pause();
      }
    });
  }

  delete(classId: number, id: number): Promise<ClassTest> {
    return this.change(classId, id, async (manager) => {
      await manager.delete(ClassTest, id);
    });
  }

  /** Runs a change while no attempt can start or take an answer, and gives the test as it was found. */
  private change(
    classId: number,
    id: number,
    work: (manager: EntityManager, test: ClassTest) => Promise<void>,
  ): Promise<ClassTest> {
    return this.dataSource.transaction(async (manager) => {
      await lockAttempts(manager, { testId: id });
      refuseIfArchived(await lockClass(manager, classId));
      const test = await findTest(manager, classId, id);
      await work(manager, test);
      return test;
    });
  }
}

function checkTimes(
  times: TestTimes,
  usualOpening: Date,
): Pick<ClassTest, 'minutes' | 'opensAt' | 'closesAt'> {
  const opensAt = times.opensAt ? new Date(times.opensAt) : usualOpening;
  const closesAt = new Date(times.closesAt);
  if (closesAt > opensAt) return { minutes: times.minutes, opensAt, closesAt };
  throw new ApiError(
    HttpStatus.BAD_REQUEST,
    'closes_first',
    'A test must close after it opens.',
    'closesAt',
  );
}

import { HttpStatus, Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, In, IsNull, MoreThan, Not } from 'typeorm';
import { MAX_TYPED_ANSWER_CHARACTERS } from '../../../engine/classes/limits';
import { NO_ANSWER, withAnswer } from '../../../engine/classes/marking';
import { dealQuestions } from '../../../engine/classes/test-question';
import { characters } from '../../../engine/core/text';
import { MINUTE_MS } from '../../../engine/core/time';
import { Clock } from '../../platform/clock';
import { ApiError, invalidField } from '../../platform/http/api-error';
import { changeOpenClass, found, membershipsOf } from '../access/class-rows';
import { Attempt } from '../tables/attempt.entity';
import { ClassTest } from '../tables/class-test.entity';
import { Member } from '../tables/member.entity';
import { SchoolClass } from '../tables/school-class.entity';
import {
  ATTEMPT_HEADER,
  findTest,
  lastMomentToStart,
  lockAttempts,
  readParticipations,
  storeAnswers,
  unstartedAttempt,
} from './attempt-state';
import {
  AnswerReceipt,
  AnswerRequest,
  AttemptParams,
  MarkedPaper,
  PupilTest,
  toMarkedPaper,
  toTestResponse,
} from './test.dto';

/** This is the pupil's side of a test. Every time is the server's, and every attempt is a row, so a restart changes nothing. */
@Injectable()
export class AttemptsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  /** Gives a test as this pupil may see it now. */
  async view(
    { timeZone }: SchoolClass,
    { id: memberId, classId }: Member,
    testId: number,
  ): Promise<PupilTest> {
    const { manager } = this.dataSource;
    const test = await findTest(manager, classId, testId);
    const now = this.clock.now();
    const { state, started, allowed } = (
      await readParticipations(manager, [test], now, { memberId, withAnswers: true })
    )(test, memberId);
    const secondsIfStarted = Math.max(
      0,
      Math.floor((endIfStarted(test, allowed, now).getTime() - now.getTime()) / 1000),
    );
    const view = { ...toTestResponse(test), state, timeZone, secondsIfStarted };
    if (state === 'finished' && test.isReleased)
      return { ...view, paper: withoutOthersAnswers(toMarkedPaper(test, started!)) };
    if (state !== 'running') return view;
    const { id, seed, answers, startedAt, endsAt } = started!;
    const dealt = dealQuestions(test.questions, seed);
    const attempt = {
      id,
      msLeft: endsAt.getTime() - now.getTime(),
      msSpent: Math.max(0, now.getTime() - startedAt!.getTime()),
      questions: dealt.map(({ asked }) => asked),
      answers: dealt
        .map(({ index }) => answers[index] ?? NO_ANSWER)
        .map(({ text, order }) => ({ text, order })),
    };
    return { ...view, attempt };
  }

  /** Starts the clock. A second request, as from another computer, changes nothing. */
  start({ id: memberId, classId }: Member, testId: number): Promise<void> {
    return changeOpenClass(this.dataSource, classId, async (manager) => {
      const test = found(await manager.findOneBy(ClassTest, { classId, id: testId }), 'test');
      const now = this.clock.now();
      const { state, allowed } = (await readParticipations(manager, [test], now, { memberId }))(
        test,
        memberId,
      );
      if (state === 'running') return;
      if (state !== 'ready')
        throw new ApiError(HttpStatus.CONFLICT, 'test_closed', 'This test is not open to you now.');
      const times = { startedAt: now, endsAt: endIfStarted(test, allowed, now) };
      if (allowed) await manager.update(Attempt, allowed.id, times);
      else await manager.insert(Attempt, { ...unstartedAttempt(testId, memberId, now), ...times });
    });
  }

  /** An answer that comes after the time is kept for the teacher to judge, since it may have been given offline. */
  answer(
    member: Member,
    params: AttemptParams,
    { position, text, order }: AnswerRequest,
  ): Promise<AnswerReceipt> {
    const now = this.clock.now();
    return this.changeAttempt(member, params, async (manager, attempt) => {
      const test = await findTest(manager, member.classId, params.testId);
      const arrival = now < attempt.endsAt ? 'inTime' : test.isReleased ? 'afterRelease' : 'late';
      const { index, asked } = found(
        dealQuestions(test.questions, attempt.seed)[position],
        'question',
      );
      const isPossible = asked.options
        ? asked.options.includes(text)
        : characters(text).length <= MAX_TYPED_ANSWER_CHARACTERS;
      if (!isPossible)
        throw invalidField(
          'text',
          `text must be one of the options, or up to ${MAX_TYPED_ANSWER_CHARACTERS} typed characters.`,
        );
      const answer = withAnswer(attempt.answers[index] ?? NO_ANSWER, text, order, arrival);
      await storeAnswers(manager, test, attempt.id, { ...attempt.answers, [index]: answer });
      return { isLate: answer.lateText !== undefined };
    });
  }

  handIn(member: Member, params: AttemptParams): Promise<void> {
    const now = this.clock.now();
    return this.changeAttempt(member, params, async (manager, { id, endsAt }) => {
      if (now < endsAt) await manager.update(Attempt, id, { endsAt: now });
    });
  }

  /** Gives the tests that an account is writing now, in classes where it is a pupil. */
  async listRunning(accountId: string): Promise<ClassTest[]> {
    const { manager } = this.dataSource;
    const memberIds = (await membershipsOf(manager, accountId, ['pupil'])).map(
      ({ member }) => member.id,
    );
    if (memberIds.length === 0) return [];
    const now = this.clock.now();
    const where = { memberId: In(memberIds), startedAt: Not(IsNull()), endsAt: MoreThan(now) };
    const attempts = await manager.find(Attempt, { where, select: ATTEMPT_HEADER });
    return manager.findBy(ClassTest, { id: In(attempts.map(({ testId }) => testId)) });
  }

  private changeAttempt<T>(
    { id: memberId }: Member,
    { testId, attemptId: id }: AttemptParams,
    work: (manager: EntityManager, attempt: Attempt) => Promise<T>,
  ): Promise<T> {
    return this.dataSource.transaction(async (manager) => {
      await lockAttempts(manager, { id, memberId });
      return work(
        manager,
        found(
          await manager.findOneBy(Attempt, { id, testId, memberId, startedAt: Not(IsNull()) }),
          'attempt',
        ),
      );
    });
  }
}

/** The window cuts an attempt short, unless the teacher has allowed that attempt. Extra time comes on top. */
function endIfStarted(test: ClassTest, allowed: Attempt | undefined, now: Date): Date {
  const usualEnd = Math.min(
    now.getTime() + test.minutes * MINUTE_MS,
    lastMomentToStart(test, allowed).getTime(),
  );
  return new Date(usualEnd + (allowed?.extraMinutes ?? 0) * MINUTE_MS);
}

/** What the teacher has accepted for everybody is some other pupil's answer. */
function withoutOthersAnswers(paper: MarkedPaper): MarkedPaper {
  for (const question of paper.questions) question.accepted = undefined;
  return paper;
}

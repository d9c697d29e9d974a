import { useRef, useState } from 'preact/hooks';
import type { Draft, ProgressEvent } from '../../../engine/progress/event';
import { type Exam, EXAMS } from '../../../engine/study';
import { derive, record } from '../../client/progress';
import { useStored } from '../../ui/use-stored';
import { clockedExam, waitForClock } from '../data/exam-clock';

interface Sat {
  /** Null if the course has had none. */
  readonly exam: Exam | null;
  /** Stores an event of it, with the time spent. `exam` has it at once. */
  readonly note: (draft: Draft) => void;
}

/** A course's latest exam, as every tab and device has left it. Undefined until it has been read. */
export function useExam(course: string): Sat | undefined {
  const exams = useStored(async () => {
    const [stored] = await derive(EXAMS);
    await waitForClock(stored);
    return stored;
  });
  const own = useRef<ProgressEvent[]>([]);
  const [, setNoted] = useState(0);
  if (!exams) return undefined;
  // A reading may have begun before the last answer. To take an answer again changes nothing.
  for (const event of own.current) EXAMS.apply(exams, event);

  const note = (draft: Draft): void => {
    const { spentMs, serverStart } = clockedExam(exams, course) ?? {};
    const timed = { ...draft, spentMs, serverStart };
    const event = { ...timed, at: Date.now(), device: '', seq: 0 };
    EXAMS.apply(exams, event);
    setNoted(own.current.push(event));
    void record(timed);
  };
  return { exam: clockedExam(exams, course) ?? null, note };
}

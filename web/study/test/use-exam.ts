import { useRef, useState } from 'preact/hooks';
import type { Draft, ProgressEvent } from '../../../engine/progress/event';
import { type Exam, EXAMS, latestExam } from '../../../engine/study';
import { derive, record } from '../../client/progress';
import { useStored } from '../../ui/use-stored';

interface Sat {
  /** Null if the course has had none. */
  readonly exam: Exam | null;
  /** Stores an event of it. `exam` has it at once. */
  readonly note: (draft: Draft) => void;
}

/** A course's latest exam, as every tab and device has left it. Undefined until it has been read. */
export function useExam(course: string): Sat | undefined {
  const [exams] = useStored(() => derive(EXAMS)) ?? [];
  const own = useRef<ProgressEvent[]>([]);
  const [, setNoted] = useState(0);
  if (!exams) return undefined;
  // A reading may have begun before the last answer. To take an answer again changes nothing.
  for (const event of own.current) EXAMS.apply(exams, event);
  const exam = latestExam(exams, course, Date.now()) ?? null;

  const note = (draft: Draft): void => {
    const event = { ...draft, at: Math.max(Date.now(), exam!.lastAt + 1), device: '', seq: 0 };
    EXAMS.apply(exams, event);
    setNoted(own.current.push(event));
    void record(event);
  };
  return { exam, note };
}

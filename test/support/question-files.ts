import { patchQuestion } from '../../formats/study/question';
import { readQuestions } from '../../formats/study/questions-file';

export const bytesOf = (content: unknown) =>
  Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));

export const read = (content: unknown) => readQuestions(bytesOf(content));

export const questionsIn = async (content: unknown) =>
  (await read(content)).accepted.map((patch) => patchQuestion(patch.id, patch));

export const rightAnswers = ({ accepted }) =>
  accepted.map(({ wordings: [{ options, correct }] }) => options[correct - 1]);

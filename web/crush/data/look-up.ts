import { client, unwrap } from '../../client/api';
import { offline } from '../../client/connection';

const answers = new Map<string, boolean>();

/** A game that begins without the server has the offline dictionary alone. */
export async function canLookUp(): Promise<boolean> {
  if (offline.peek()) return false;
  const features = await unwrap(client.GET('/module_c/api/crush/features')).catch(() => undefined);
  return features?.lookUp === true;
}

/** Whether the online dictionary has a Turkish word. Undefined if that could not be learnt. */
export async function lookUp(word: string): Promise<boolean | undefined> {
  if (!answers.has(word)) {
    const request = client.GET('/module_c/api/crush/look-up', { params: { query: { word } } });
    const answer = await unwrap(request).catch(() => undefined);
    if (answer?.word === word) answers.set(word, answer.isWord);
  }
  return answers.get(word);
}

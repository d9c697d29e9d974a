import { isUint8Array } from 'node:util/types';
import { isRecord } from '../../../formats/json';
import type { InputPart, JobRequest, ServerMessage } from './messages';

/**
 * A large input goes to a worker in parts of this size. Sending a message copies it several times,
 * which for a whole upload would block the event loop.
 */
const PART_BYTES = 1024 * 1024;

export function* splitRequest(request: JobRequest): Generator<ServerMessage> {
  let { input } = request;
  // An input that is itself bytes has an entry for each byte, and listing them would fill the heap.
  const fields = isRecord(input) && !isUint8Array(input) ? Object.entries(input) : [];
  for (const [field, value] of fields) {
    if (!isUint8Array(value) || value.length <= PART_BYTES) continue;
    for (let start = 0; start < value.length; start += PART_BYTES) {
      yield { field, bytes: value.subarray(start, start + PART_BYTES) };
    }
    input = { ...(input as object), [field]: undefined };
  }
  yield { ...request, input };
}

export function joinRequest(request: JobRequest, parts: readonly InputPart[]): JobRequest {
  let { input } = request;
  for (const field of new Set(parts.map((part) => part.field))) {
    const pieces = parts.filter((part) => part.field === field).map(({ bytes }) => bytes);
    input = { ...(input as object), [field]: Buffer.concat(pieces) };
  }
  return { ...request, input };
}

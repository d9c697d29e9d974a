import { fetchReplay } from '../client/api';
import { Failure } from '../client/failure';
import { address, navigate } from '../core/router';

type AnyReplay = Awaited<ReturnType<typeof fetchReplay>>;

/** The admin may watch what is hidden from others. */
export function isAdminsLink(): boolean {
  return address.value.query.has('admin');
}

/** A row's replay, which must be of that game. */
export async function openRowsReplay<Format extends AnyReplay['format']>(
  id: number,
  format: Format,
): Promise<Extract<AnyReplay, { format: Format }>> {
  const replay = await fetchReplay(id, isAdminsLink()).catch((error: unknown) => {
    // It is the admin who must sign in, and not a player.
    if (Failure.from(error).code === 'signed_out') navigate('admin/rankings', 'replaceState');
    throw error;
  });
  if (replay.format !== format) throw new Failure('no_replay');
  return replay as Extract<AnyReplay, { format: Format }>;
}

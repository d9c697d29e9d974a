const ANSWER_WITHIN_MS = 5000;

/** Gives the addresses that a text may mean. A card prints its address with no scheme. */
export function addressesIn(text: string): URL[] {
  const typed = text.replace(/\s/g, '');
  const candidates = /^\w+:\/\//.test(typed) ? [typed] : [`https://${typed}`, `http://${typed}`];
  return candidates.flatMap((candidate) => {
    try {
      const address = new URL(candidate);
      return /^https?:$/.test(address.protocol) ? address : [];
    } catch {
      return [];
    }
  });
}

/** Gives the first of the addresses at which a server of ours answers. */
export async function findServer(addresses: readonly URL[]): Promise<URL | undefined> {
  const answers = addresses.map(({ origin }) => answersAt(origin));
  for (const [place, answer] of answers.entries()) if (await answer) return addresses[place];
  return undefined;
}

/** The server lets any page read this one route. Its database may be down, which its own page will say. */
function answersAt(origin: string): Promise<boolean> {
  return fetch(`${origin}/module_c/api/health`, {
    signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
  }).then(
    ({ status }) => status === 200 || status === 503,
    () => false,
  );
}

import { useLayoutEffect, useState } from 'preact/hooks';
import { revision } from '../client/database';

/** What `read` gets from the browser's database, again after each change in any tab. */
export function useStored<T>(read: () => Promise<T>): T | undefined {
  const [value, setValue] = useState<T>();
  useLayoutEffect(() => {
    let isLatest = true;
    void read().then((fresh) => isLatest && setValue(fresh));
    return (): void => void (isLatest = false);
  }, [revision.value]);
  return value;
}

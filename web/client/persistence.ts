// A browser may erase a site's storage when its disk runs low, and Safari does after 7 days with
// no visit. Storage that it has agreed to persist is spared. Over plain HTTP it cannot be asked.

let isAsked = false;

/** Call it when a player has stored something. Firefox asks the person, so it is done once a load. */
export function askToPersist(): void {
  if (isAsked) return;
  isAsked = true;
  storageManager()
    ?.persist()
    .catch(() => false);
}

export async function isPersistent(): Promise<boolean> {
  return (await storageManager()?.persisted()) ?? false;
}

function storageManager(): StorageManager | undefined {
  return navigator.storage;
}

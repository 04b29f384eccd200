// The files that outlast a tab, in IndexedDB. Format 1 has one store, from a path to its file.
import type { Changes, Files, StoredFile } from "./protocol";

const NAME = "dwemthy";
const FORMAT = 1;
const STORE = "files";
/** The key of a value that changes with every write. No path is a number. */
const REVISION = 0;

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("storage failed"));
  });
}

/** When the browser will not store, the files live on in this tab alone. */
export class Storage {
  files: Files = new Map();
  private revision: unknown;
  private database: Promise<IDBDatabase> | undefined;
  private isBroken = false;

  constructor(private readonly warn: (why: string) => void) {}

  /** Keeps other tabs from the files until what it gives is called. */
  lock(): Promise<() => void> {
    return new Promise((resolve) => {
      const unlocked = () => resolve(() => undefined);
      // A page on plain HTTP has no locks.
      if (this.isBroken || !("locks" in navigator)) return unlocked();
      navigator.locks.request(NAME, () => new Promise<void>(resolve)).catch(unlocked);
    });
  }

  /** Takes up what other tabs have written, and gives whether there was any. */
  async refresh(): Promise<boolean> {
    const before = this.files;
    await this.attempt(async (database) => {
      const store = database.transaction(STORE).objectStore(STORE);
      const revision: unknown = await result(store.get(REVISION));
      if (revision === this.revision) return;
      const paths = IDBKeyRange.lowerBound("");
      const [keys, files] = await Promise.all([result(store.getAllKeys(paths)), result(store.getAll(paths))]);
      this.files = new Map(keys.map((key, index) => [key as string, files[index] as StoredFile]));
      this.revision = revision;
    });
    return this.files !== before;
  }

  /** All of them are stored, or none. */
  async apply(changes: Changes) {
    if (changes.size === 0) return;
    for (const [path, file] of changes) {
      if (file) this.files.set(path, file);
      else this.files.delete(path);
    }
    await this.attempt(async (database) => {
      const transaction = database.transaction(STORE, "readwrite");
      const store = transaction.objectStore(STORE);
      for (const [path, file] of changes) {
        if (file) store.put(file, path);
        else store.delete(path);
      }
      this.revision = Math.random();
      store.put(this.revision, REVISION);
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error ?? new Error("storage failed"));
      });
    });
  }

  private async attempt(work: (database: IDBDatabase) => Promise<void>) {
    if (this.isBroken) return;
    try {
      this.database ??= open();
      await work(await this.database);
    } catch (error) {
      this.isBroken = true;
      this.warn(
        error instanceof Error && error.name === "VersionError"
          ? "a newer dwemthy has used it"
          : "it is refused or full",
      );
    }
  }
}

async function open(): Promise<IDBDatabase> {
  const request = indexedDB.open(NAME, FORMAT);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const database = await result(request);
  // A newer release in another tab must be able to upgrade it.
  database.onversionchange = () => database.close();
  return database;
}

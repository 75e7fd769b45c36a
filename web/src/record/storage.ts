/** The browser's storage, which may be full or forbidden. Then nothing is read, and nothing throws. */

const PREFIX = "euchre-logs/";

function guarded(area: () => Storage) {
  function attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(area());
    } catch {
      return undefined;
    }
  }

  function keysUnder(folder: string): string[] {
    const start = PREFIX + folder;
    const keys = attempt(Object.keys) ?? [];
    return keys.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  }

  /** Whether it was stored. */
  function set(key: string, value: string): boolean {
    const done = attempt((storage) => {
      storage.setItem(PREFIX + key, value);
      return true;
    });
    return done ?? false;
  }

  return {
    keysUnder,
    set,
    get: (key: string) => attempt((storage) => storage.getItem(PREFIX + key)),
    remove: (key: string) => attempt((storage) => storage.removeItem(PREFIX + key)),
  };
}

export const stored = { device: guarded(() => localStorage), tab: guarded(() => sessionStorage) };

// Small things that the page remembers for itself. Each can be done without, so a refusal is passed over.

function remembered(storage: () => Storage, key: string) {
  return {
    get(): string | undefined {
      try {
        return storage().getItem(key) ?? undefined;
      } catch {
        return undefined;
      }
    },
    set(value: string | undefined) {
      try {
        if (value === undefined) storage().removeItem(key);
        else storage().setItem(key, value);
      } catch {
        // The store of saves has given the one warning.
      }
    },
  };
}

/** The line that takes this tab back to where it is. */
export const wayBack = remembered(() => sessionStorage, "dwemthy way back");
/** A line each, the latest last. */
export const pastLines = remembered(() => localStorage, "dwemthy history");
/** The name of the project that this tab has in the workshop. */
export const openProject = remembered(() => sessionStorage, "dwemthy project");

import { useLayoutEffect, useState } from "preact/hooks";

import { App } from "./shell/App";
import type { Sitting } from "./shell/sitting";

/** The games or the workshop. The workshop has an editor that no player needs, so it is fetched when it is first opened. */
export function Page({ sitting }: { sitting: Sitting }) {
  const [state, setState] = useState(sitting.state);
  const [workshop, setWorkshop] = useState<typeof import("./workshop/Workshop")>();
  const isInWorkshop = state.screen === "workshop";
  useLayoutEffect(() => {
    sitting.onChange = setState;
    setState(sitting.state);
  }, [sitting]);
  useLayoutEffect(() => {
    if (!isInWorkshop) return;
    import("./workshop/Workshop").then(setWorkshop, (error: unknown) => {
      const message = `the workshop could not be fetched: ${String(error)}`;
      sitting.tell({ severity: "error", message, help: "a reload may mend it" });
    });
  }, [isInWorkshop]);
  return (
    <>
      {!isInWorkshop && <App sitting={sitting} state={state} />}
      {workshop && <workshop.Workshop sitting={sitting} state={state} />}
    </>
  );
}

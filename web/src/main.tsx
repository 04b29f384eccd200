import { render } from "preact";

import { carriedEngine, isHosted } from "./engine/client";
import { App } from "./shell/App";
import { Sitting } from "./shell/sitting";
import { take } from "./shell/transfer";
import "./style.css";

const sitting = new Sitting();
sitting.arrive();
render(<App sitting={sitting} />, document.getElementById("app") as HTMLElement);

addEventListener("hashchange", () => sitting.arrive());
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  for (const file of event.dataTransfer?.files ?? []) {
    event.preventDefault();
    void take(file, sitting);
  }
});

if (isHosted && !carriedEngine() && "serviceWorker" in navigator) {
  // Without it the page still works, though not offline.
  navigator.serviceWorker.register("offline.js").catch(() => undefined);
}

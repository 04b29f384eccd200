import { render } from "preact";

import { carriedEngine, isHosted } from "./engine/runner";
import { Page } from "./Page";
import { wayBack } from "./shell/memory";
import { Sitting } from "./shell/sitting";
import { take } from "./shell/transfer";
import "./style.css";
import { playCarried } from "./workshop/parcel";

const sitting = new Sitting();
// A page that was downloaded from the workshop opens into its game, unless this is a reload in the middle of one.
const parcel = document.getElementById("parcel")?.textContent;
if (parcel && !location.hash && !(history.state && wayBack.get())) void playCarried(parcel, sitting);
else sitting.arrive();
render(<Page sitting={sitting} />, document.getElementById("app") as HTMLElement);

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

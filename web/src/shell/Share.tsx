import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { isHosted } from "../engine/client";
import type { Position } from "../engine/reply";
import type { Sitting } from "./sitting";
import { downloadSave } from "./transfer";

/** As one word of a line, whatever is in it. */
const quoted = (text: string) => `'${text.replaceAll("'", `'"'"'`)}'`;

interface Props {
  position: Position;
  sitting: Sitting;
  close: () => void;
}

export function Share({ position, sitting, close }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [offer, setOffer] = useState<{ text?: string; note?: string }>({ text: position.share ?? undefined });
  useLayoutEffect(() => dialog.current?.showModal(), []);

  const link = async (options: string) => {
    const { link, error } = (await sitting.query(`link ${options}`)) as { link?: string; error?: string };
    setOffer({
      text: link,
      note: error ?? (isHosted ? undefined : "A friend opens it by typing load, and then this."),
    });
  };
  const copy = async (text: string) => {
    try {
      await navigator.clipboard.writeText(text);
      setOffer({ text, note: "Copied." });
    } catch {
      dialog.current?.querySelector("textarea")?.select();
      setOffer({ text, note: "This browser leaves the copying to you." });
    }
  };
  const { text, note } = offer;
  return (
    <dialog ref={dialog} onClose={close} aria-labelledby="share-title">
      <h2 id="share-title">Share</h2>
      {text && (
        <>
          <textarea aria-label="To share" readOnly rows={5} value={text} />
          <div class="row">
            <button class="primary" autofocus onClick={() => void copy(text)}>
              Copy
            </button>
            {"share" in navigator && (
              <button onClick={() => void navigator.share({ text }).catch(() => undefined)}>Send…</button>
            )}
          </div>
        </>
      )}
      <p role="status">{note}</p>
      <div class="row">
        <button onClick={() => void link("--start")}>This game, from the start</button>
        <button onClick={() => void link("")}>The position so far</button>
      </div>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const fields = new FormData(event.currentTarget);
          const [word, clue] = [fields.get("word") as string, fields.get("clue") as string];
          void link(`hangman --word=${quoted(word)} ${clue && `--clue=${quoted(clue)}`}`);
        }}
      >
        <label>
          A word for a friend <input name="word" required autocomplete="off" autocapitalize="off" />
        </label>
        <label>
          A clue, if you are kind <input name="clue" autocomplete="off" />
        </label>
        <button>Make its link</button>
      </form>
      <div class="row">
        <button class="quiet" onClick={() => void downloadSave(sitting).then(close)}>
          Download a save
        </button>
        <button class="quiet" onClick={close}>
          Close
        </button>
      </div>
    </dialog>
  );
}

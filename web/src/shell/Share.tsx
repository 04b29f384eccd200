import { useState } from "preact/hooks";

import type { Position } from "../engine/reply";
import { isHosted } from "../engine/runner";
import { quoted } from "../engine/words";
import { Modal } from "./Modal";
import { Offer } from "./Offer";
import type { Sitting } from "./sitting";
import { downloadSave } from "./transfer";

interface Props {
  position: Position;
  sitting: Sitting;
  close: () => void;
}

export function Share({ position, sitting, close }: Props) {
  const [offer, setOffer] = useState<{ text?: string; note?: string }>({ text: position.share ?? undefined });

  const link = async (options: string) => {
    const { link, error } = (await sitting.query(`link ${options}`)) as { link?: string; error?: string };
    setOffer({
      text: link,
      note: error ?? (isHosted ? undefined : "A friend opens it by typing load, and then this."),
    });
  };
  return (
    <Modal title="Share" close={close}>
      <Offer label="To share" {...offer} />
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
        <h3>Or another game: hangman</h3>
        <label>
          A word for a friend to guess <input name="word" required autocomplete="off" autocapitalize="off" />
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
    </Modal>
  );
}

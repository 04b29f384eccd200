import { useEffect, useState } from "preact/hooks";

import { isHosted } from "../engine/runner";
import { spell } from "../engine/words";
import { Modal } from "../shell/Modal";
import { Offer } from "../shell/Offer";
import { download } from "../shell/transfer";
import { Command } from "./answers/Panel";
import { thousands } from "../play/props";
import { deskBench } from "./bench";
import { linkTo, pageOf } from "./parcel";
import type { Project } from "./project";
import { playing, type Subject } from "./subject";

/** Discord's limit on a message, which is the least of the usual ones. */
const LONGEST_FOR_CHAT = 2000;
const INSTEAD = "Send the page, below, in its place.";

interface Offered {
  text?: string;
  note?: string;
}

function offering(text: string, withoutAddress: string): Offered {
  const tooLong = `At ${thousands(text.length)} characters, this link is too long for many chats. ${INSTEAD}`;
  const notes = [text.length > LONGEST_FOR_CHAT && tooLong, !isHosted && withoutAddress];
  return { text, note: notes.filter(Boolean).join(" ") };
}

export function ShareProject({
  project,
  subject,
  close,
}: {
  project: Project;
  subject: Subject;
  close: () => void;
}) {
  const line = spell(playing(subject));
  const [toPlay, setToPlay] = useState<Offered>({ note: "Making it…" });
  const [toEdit, setToEdit] = useState<Offered>({ note: "Making it…" });
  const [isPlayable, setPlayable] = useState(false);
  const [news, setNews] = useState<string>();
  useEffect(() => {
    const closed = new AbortController();
    void deskBench
      .ask<{ link?: string; code?: string }>(project.files, `${line}\nlink`, closed.signal)
      .then((response) => {
        if (!response) return;
        const { data, error } = response;
        const isTooLong = data.code === "limit";
        setPlayable(!error || isTooLong);
        if (data.link && !error)
          setToPlay(offering(data.link, "A friend opens it by typing load, and then this."));
        else
          setToPlay({
            note: isTooLong
              ? `This game is too large for a link. ${INSTEAD}`
              : `It cannot be played yet: ${error?.message}`,
          });
      });
    linkTo(project).then(
      (link) => setToEdit(offering(link, "A friend puts it after the address of their copy of the page.")),
      (error: Error) => setToEdit({ note: `There is no link, since ${error.message}. ${INSTEAD}` }),
    );
    return () => closed.abort();
  }, [project.files, line]);

  const downloadPage = async () => {
    try {
      setNews("Making it…");
      download(`${project.name}.html`, await pageOf(project, line));
      setNews(`Downloaded as ${project.name}.html.`);
    } catch (error) {
      setNews(`It cannot be made: ${(error as Error).message}.`);
    }
  };
  return (
    <Modal title={`Share “${project.name}”`} close={close}>
      <Command line={line} />
      <h3>A link that plays it</h3>
      <Offer label="A link that plays it" rows={2} {...toPlay} />
      <h3>A link that opens a copy in the workshop</h3>
      <Offer label="A link that opens it in the workshop" rows={2} {...toEdit} />
      <h3>A file that plays it, with no network</h3>
      <button aria-disabled={!isPlayable} onClick={() => isPlayable && void downloadPage()}>
        Download as one page
      </button>
      <p role="status">{news ?? "It holds the whole game, and all the files of this project."}</p>
      <button class="quiet" onClick={close}>
        Close
      </button>
    </Modal>
  );
}

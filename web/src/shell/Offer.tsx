import { useRef, useState } from "preact/hooks";

interface Props {
  label: string;
  text?: string;
  note?: string;
  rows?: number;
}

/** A text to copy, or to hand to another app. */
export function Offer({ label, text, note, rows = 5 }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<{ text: string; news: string }>();
  const copy = async (text: string) => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied({ text, news: "Copied." });
    } catch {
      box.current?.select();
      setCopied({ text, news: "This browser leaves the copying to you." });
    }
  };
  return (
    <>
      {text && (
        <>
          <textarea ref={box} aria-label={label} readOnly rows={rows} value={text} />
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
      <p role="status">
        {copied?.text === text && copied?.news} {note}
      </p>
    </>
  );
}

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  close: () => void;
  children: ComponentChildren;
}

export function Modal({ title, close, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const { current } = dialog;
    current?.showModal();
    // Closing it gives the focus back, which taking it off the page would not.
    return () => current?.close();
  }, []);
  return (
    <dialog ref={dialog} onClose={(event) => event.currentTarget.isConnected && close()} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}

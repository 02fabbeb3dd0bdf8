import { createContext, type ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { useBack } from "../platform/back-button.ts";
import { texts } from "../platform/language/index.ts";
import { Button } from "./button.tsx";
import { Toast } from "./toast.tsx";

/** What the screen behind must keep in view in every dialog, such as a countdown. */
export const DialogNoteContext = createContext<ComponentChildren>(undefined);

interface Props {
  title: string;
  onClose: () => void;
  /** Beside the title, where it never scrolls out of view. */
  action?: ComponentChildren;
  closesFromOutside?: boolean;
  children: ComponentChildren;
}

/**
 * For a `<dialog>` that is open for as long as it is rendered. Back closes it, and the game's controls are
 * suspended meanwhile.
 */
export function useModal(onClose: () => void) {
  const dialog = useRef<HTMLDialogElement>(null);
  // Not by the element's own `close`, whose event waits for a frame: a second Back would be lost meanwhile.
  useBack(onClose);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    if (!dialog.current?.querySelector("[autofocus]")) dialog.current?.focus();
  }, []);
  return dialog;
}

export function Dialog({ title, onClose, action, closesFromOutside = true, children }: Props) {
  const dialog = useModal(onClose);
  const closeFromBackdrop = ({ target }: MouseEvent) => {
    if (closesFromOutside && target === dialog.current) onClose();
  };
  return (
    <dialog ref={dialog} tabIndex={-1} aria-label={title} onClose={onClose} onClick={closeFromBackdrop}>
      <div class="panel">
        <header>
          <h2>{title}</h2>
          {useContext(DialogNoteContext)}
          {action}
          <Button look="bare" icon="close" label={texts.value.close} onPress={onClose} />
        </header>
        <div class="dialog-body">{children}</div>
      </div>
      <Toast />
    </dialog>
  );
}

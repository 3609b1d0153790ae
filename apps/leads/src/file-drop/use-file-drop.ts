import { useState, type ChangeEvent, type DOMAttributes, type DragEvent } from 'react';

interface FileDrop {
  isOver: boolean;
  zoneProps: Pick<DOMAttributes<HTMLElement>, 'onDragOver' | 'onDragLeave' | 'onDrop'>;
  /** For the file input that does the same job by keyboard. */
  onInputChange: (event: ChangeEvent<HTMLInputElement>) => void;
}

/** `onFiles` gets at least one file. */
export function useFileDrop(onFiles: (files: [File, ...File[]]) => void): FileDrop {
  const [isOver, setIsOver] = useState(false);

  function take(files: FileList | null): void {
    const [first, ...others] = files ?? [];
    if (first) onFiles([first, ...others]);
  }

  function track(event: DragEvent, isNowOver: boolean): void {
    event.preventDefault();
    setIsOver(isNowOver);
  }

  return {
    isOver,
    zoneProps: {
      onDragOver: (event) => track(event, true),
      onDragLeave: (event) => track(event, false),
      onDrop: (event) => {
        track(event, false);
        take(event.dataTransfer.files);
      },
    },
    onInputChange: ({ target }) => {
      take(target.files);
      // Otherwise choosing the same file again, once it is fixed, would do nothing.
      target.value = '';
    },
  };
}

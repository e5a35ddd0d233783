// One short message at the foot of the screen, perhaps with something to do about it.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

type Action = [label: string, act: () => void];

interface Announcement {
  text: string;
  action?: Action;
}

let latest: Announcement | undefined;
let show: ((announcement?: Announcement) => void) | undefined;

export function announce(text: string, action?: Action): void {
  latest = { text, action };
  show?.(latest);
}

export function Announcements(): JSX.Element {
  const [shown, setShown] = useState(latest);
  useEffect(() => {
    show = setShown;
  }, []);
  // One that offers something stays until it is answered.
  useEffect(() => {
    if (!shown || shown.action) return undefined;
    const timer = setTimeout(() => setShown(undefined), 4000);
    return () => clearTimeout(timer);
  }, [shown]);

  const close = (): void => setShown(undefined);
  return (
    <div class="announcements" role="status">
      {shown && (
        <div>
          <p>{shown.text}</p>
          {shown.action && (
            <button
              type="button"
              onClick={() => {
                close();
                shown.action?.[1]();
              }}
            >
              {shown.action[0]}
            </button>
          )}
          <button type="button" aria-label="Close message" onClick={close}>
            ×
          </button>
        </div>
      )}
    </div>
  );
}

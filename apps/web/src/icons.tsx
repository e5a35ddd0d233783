import type { JSX } from 'preact';

const paths = {
  pin: 'M9 3h6l-1 7 4 4H6l4-4zM12 14v7',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  save: 'M12 3v12M8 11l4 4 4-4M5 20h14',
  reset: 'M4 4v6h6M5 10a8 8 0 1 1 0 5',
  chart: 'M6 19v-6M12 19V5M18 19V9',
  range: 'M4 4v16h16M7 15l4-5 3 3 5-7',
  edit: 'M4 20l1-5L16 4l4 4L9 19z',
};

/** It only decorates: its button has words too. */
export function Icon({ name }: { name: keyof typeof paths }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}

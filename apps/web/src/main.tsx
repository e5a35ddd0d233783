import { render } from 'preact';
import { App } from './app.tsx';
import { announce } from './announcements.tsx';
import './styles/page.css';
import './styles/controls.css';
import './styles/games.css';
import './styles/report.css';

/** A module with a vector parameter and an exception tag, both of which the engine has. */
const probe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0, 13, 3, 1, 0, 0];

function isSupported(): boolean {
  return (
    'toSorted' in [] &&
    typeof WebAssembly === 'object' &&
    WebAssembly.validate(new Uint8Array(probe))
  );
}

/** The address and the storage hold all that was typed, so reloading loses nothing. */
function watchForNewVersions(): void {
  if (!('serviceWorker' in navigator)) return;
  let isControlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (isControlled)
      announce('A new version of oddsmith is ready.', ['Load it', () => location.reload()]);
    isControlled = true;
  });
  void navigator.serviceWorker.register('sw.js').catch(() => undefined); // It then needs the network.
}

const waiting = document.getElementById('waiting');
if (isSupported()) {
  waiting?.remove();
  render(<App />, document.getElementById('app') ?? document.body);
  watchForNewVersions();
} else {
  waiting?.replaceWith(
    'This browser is too old for oddsmith. It needs Safari 16.4, Firefox 115 or Chrome 111, or any later version.',
  );
}

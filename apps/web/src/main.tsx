import { render } from 'preact';
import { registerSW } from 'virtual:pwa-register';
import { App } from './app.tsx';
import './style.css';

// When a new version is ready, this loads it. The address and the storage hold all that was typed.
registerSW({ immediate: true });

render(<App />, document.getElementById('app') ?? document.body);

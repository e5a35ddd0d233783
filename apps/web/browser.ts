import { execFileSync } from 'node:child_process';

/** The system's browser, or the one that an environment variable names. */
function pathOf(variable: string, program: string): string {
  return (
    process.env[variable] ??
    execFileSync('sh', ['-c', `command -v ${program}`])
      .toString()
      .trim()
  );
}

export const chromiumOptions = { executablePath: pathOf('CHROMIUM', 'chromium') };

/** An ordinary Firefox, which Playwright drives by WebDriver BiDi. Playwright is held at a version that ESR can serve. */
export const firefoxOptions = {
  channel: 'moz-firefox',
  executablePath: pathOf('FIREFOX', 'firefox-esr'),
};

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const desktop = { viewport: { width: 1280, height: 800 } };

// The command line that gives the same answer as the page.

import type { Question } from '../engine/protocol.ts';

function shellWord(text: string): string {
  return /^[\w+\-.,/:=%]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

function option(name: string, value: string): string {
  const isJoined = value === 'true' || value === 'false' || value.startsWith('-');
  return shellWord(`--${name}`) + (isJoined ? '=' : ' ') + shellWord(value);
}

export function commandOf(question: Question): string {
  const { model, inputs, method, trials, at } = question;
  const lists = (['vary', 'versus', 'stat', 'measure', 'roster', 'each'] as const).flatMap((name) =>
    (question[name] ?? []).map((value) => option(name, value)),
  );
  return [
    'oddsmith',
    shellWord(model),
    ...inputs.map(([key, value]) => option(key, value)),
    ...lists,
    ...(['worth', 'strategy', 'sort'] as const).map((name) => question[name] && `--${name}`),
    ...(['best', 'fair', 'seed'] as const).map(
      (name) => question[name] && option(name, question[name]),
    ),
    at !== undefined && option('at', at),
    method && `--${method}`,
    trials && option('trials', String(trials)),
  ]
    .filter(Boolean)
    .join(' ');
}

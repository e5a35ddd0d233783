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
  const { model, inputs, worth, method, trials, seed } = question;
  const lists = (['vary', 'versus', 'stat', 'measure'] as const).flatMap((name) =>
    (question[name] ?? []).map((value) => option(name, value)),
  );
  return [
    'oddsmith',
    shellWord(model),
    ...inputs.map(([key, value]) => option(key, value)),
    ...lists,
    worth && '--worth',
    method && `--${method}`,
    trials && option('trials', String(trials)),
    seed && option('seed', seed),
  ]
    .filter(Boolean)
    .join(' ');
}

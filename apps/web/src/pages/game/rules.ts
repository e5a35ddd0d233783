// A user's game, as the library has read it.

import { useMemo, useRef } from 'preact/hooks';
import { inputsIn } from '../../address.ts';
import type { Diagnostic, Model, Values } from '../../engine/protocol.ts';
import { useCall } from '../../engine/use-call.ts';

export const gamePath = 'game.odds';
export const rosterPath = 'roster.csv';

export interface Rules {
  files: Values;
  /** The last that could be read, so that its form stays while the text has a mistake. */
  model?: Model;
  isRead: boolean;
  errors?: Diagnostic[];
  /** Those of the values that the model has. */
  inputs: [string, string][];
}

export function useRules(text: string, values: Values, roster = ''): Rules {
  const files = useMemo(() => ({ [gamePath]: text, [rosterPath]: roster }), [text, roster]);
  const { value, errors } = useCall({ kind: 'model', model: gamePath }, files);
  const lastRead = useRef<Model>(undefined);
  const model = (lastRead.current = value ?? lastRead.current);
  const inputs = inputsIn(values).filter(([key]) =>
    model?.inputs.some(({ name }) => name === key.split('.')[0]),
  );
  return { files, model, isRead: value !== undefined, errors, inputs };
}

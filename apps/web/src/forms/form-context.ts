import { createContext } from 'preact';
import type { Failure, Values } from '../engine/protocol.ts';

export interface Form {
  values: Values;
  change: (changes: Values) => void;
  /** The names of the inputs that are in view without a search. */
  common: string[];
  /** What inputs that are left out stand at, where a card or a pasted line sets that. */
  inForce?: Values;
  failure?: Failure;
}

export const FormContext = createContext<Form>({ values: {}, change: () => undefined, common: [] });

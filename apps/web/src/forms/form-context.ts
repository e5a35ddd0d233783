import { createContext } from 'preact';
import type { Diagnostic, Values } from '../engine/protocol.ts';

export interface Form {
  values: Values;
  change: (changes: Values) => void;
  /** The names of the inputs that are in view without a search. */
  common: string[];
  /** What inputs that are left out stand at, where a card or a pasted line sets that. */
  inForce?: Values;
  errors: Diagnostic[];
  /** Makes these changes and shows the answer, which on a phone takes the form's place. */
  show: (changes: Values) => void;
  /** Whether an input can be charted over a range here. */
  maySweep: boolean;
}

export const FormContext = createContext<Form>({
  values: {},
  change: () => undefined,
  common: [],
  errors: [],
  show: () => undefined,
  maySweep: false,
});

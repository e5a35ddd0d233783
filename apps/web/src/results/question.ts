// From the page's own values, whose keys start with a tilde, to a question for the library.

import { inputsIn, valuesIn } from '../address.ts';
import type { Model, Question, Values } from '../engine/protocol.ts';

export function questionOf(
  model: Pick<Model, 'name' | 'comparisons'>,
  values: Values,
  inputs = inputsIn(values),
): Question {
  const view = values['~view'];
  const asked = { model: model.name, inputs };
  if (view === 'explain') return { ...asked, method: 'explain', seed: values['~seed'] };
  const stat = values['~stat'] ? [values['~stat']] : undefined;
  if (view === 'worth') return { ...asked, worth: true, stat };
  if (view !== undefined && model.comparisons.some(({ name }) => name === view))
    return { ...asked, versus: [view], stat };
  const pinned = values['~pin'] ? inputsIn(valuesIn(values['~pin'])) : undefined;
  return { ...asked, pinned, stat, vary: values['~vary'] ? [values['~vary']] : [] };
}

import { expect } from 'vitest';
import { InputError } from '../../src/core/input-error.js';

/** The lines of the InputError that `loading` must end in. */
export async function refusal(loading: Promise<unknown>) {
  const error = await loading.catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  return (error as InputError).message.split('\n');
}

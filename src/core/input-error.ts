/** The user's input is wrong. The message says where, why and what to do, and is fit to print as it is. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

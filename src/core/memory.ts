/**
 * A block of numbers for an inner loop. V8 keeps a small typed array on its moving heap unless it is given a
 * buffer, and only an array that cannot move has its address and length compiled into the code.
 */
export function integers(length: number): Int32Array {
  return new Int32Array(new ArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));
}

export function integersOf(values: readonly number[]): Int32Array {
  const block = integers(values.length);
  block.set(values);
  return block;
}

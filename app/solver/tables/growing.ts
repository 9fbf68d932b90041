/** The array, or a longer copy of it. Growing fourfold leaves little garbage, and pages never written cost nothing. */
export function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const longer = new Int32Array(Math.max(length, array.length * 4));
  longer.set(array);
  return longer;
}

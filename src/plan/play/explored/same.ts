/** The old value if the new one holds the same, so that nothing looks changed and nothing is sent. */
export function orSame<Value>(value: Value, old: Value | null | undefined): Value {
  const isSame = old !== null && old !== undefined;
  return isSame && (old === value || JSON.stringify(old) === JSON.stringify(value)) ? old : value;
}

/** A goal that has not been met yet fails only if `holds`, what was reached, does not. */
export function goal(reached: boolean, text: string, holds = false): void {
  console.log(`  ${reached ? "ok     " : holds ? "not yet" : "MISSED "} ${text}`);
}

/** A figure that has no goal. */
export function note(text: string): void {
  console.log(`          ${text}`);
}

export function quantile(values: number[], share: number): number {
  const sorted = [...values].sort((one, other) => one - other);
  return sorted[Math.min(Math.floor(share * values.length), values.length - 1)];
}

export function median(values: number[]): number {
  return quantile(values, 0.5);
}

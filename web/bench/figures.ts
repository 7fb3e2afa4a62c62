export function goal(reached: boolean, text: string): void {
  console.log(`  ${reached ? "ok    " : "MISSED"} ${text}`);
}

/** A figure that has no goal. */
export function note(text: string): void {
  console.log(`         ${text}`);
}

export function quantile(values: number[], share: number): number {
  const sorted = [...values].sort((one, other) => one - other);
  return sorted[Math.min(Math.floor(share * values.length), values.length - 1)];
}

export function median(values: number[]): number {
  return quantile(values, 0.5);
}

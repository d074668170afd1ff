export interface Range {
  readonly min: number;
  readonly max: number;
}

export function isWholeIn(value: number, { min, max }: Range): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}

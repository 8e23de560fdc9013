export const rounded = (value: number): number => Number(value.toFixed(6)) + 0;
export const clamped = (value: number, [low, high]: [number, number]): number => Math.min(high, Math.max(low, value));

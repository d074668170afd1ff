/** How well the computer breaks codes, weakest first. */
export const LEVELS = ['casual', 'steady', 'expert'] as const;

export type Level = (typeof LEVELS)[number];

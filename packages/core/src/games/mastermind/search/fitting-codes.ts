import { visitBlacksFirst } from './blacks-first.ts';
import { visitColorsFirst } from './colors-first.ts';
import type { Budget, Constraint, SearchRules, Visitor } from './constraint.ts';

/**
 * Visits every code that fits, and tells whether it got through them all. With `random`, which gives numbers from 0 up
 * to 1, it takes them in a shuffled order.
 */
export function visitFittingCodes(
  rules: SearchRules,
  constraints: readonly Constraint[],
  budget: Budget,
  visit: Visitor,
  random?: () => number,
): boolean {
  const blackOnly = constraints.filter(({ shared }) => shared === undefined).length;
  const search = 2 * blackOnly > constraints.length ? visitBlacksFirst : visitColorsFirst;
  return search(rules, constraints, budget, visit, random);
}

/** A budget without a clock, so that every machine gives the same answer. */
export function countedSteps(most: number): Budget {
  let left = most;
  return {
    spend(steps) {
      left -= steps;
      return left < 0;
    },
  };
}

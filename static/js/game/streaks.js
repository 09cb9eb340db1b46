// Mirrors scorekeeper/rules/streaks.py. A run of 3 is three bids made in a row, and -2 two missed.

export const countsForStreaks = (streaks, cards) => cards === 0 || cards >= streaks.from_cards;

export const runAfter = (run, made) => (made ? Math.max(run, 0) + 1 : Math.min(run, 0) - 1);

/** For the hand that has brought a run this far. */
export function pointsAtRun(streaks, run) {
  const streak = run > 0 ? streaks.made : streaks.missed;
  if (!streak || !run || run % streak.every) return 0;
  const stretches = Math.abs(run) / streak.every;
  return streak.points[Math.min(stretches, streak.points.length) - 1];
}

/** Gives each seat's team. The seats are ranked, and teams pick in turn, in an order that reverses each time. */
export function dealTeams(seatCount: number, teams: number): number[] {
  return Array.from({ length: seatCount }, (_, rank) =>
    Math.floor(rank / teams) % 2 === 0 ? rank % teams : teams - 1 - (rank % teams),
  );
}

/** A latecomer joins this team. `taken` has each seat's team. */
export function smallestTeam(taken: readonly number[], teams: number): number {
  const sizes = Array.from(
    { length: teams },
    (_, team) => taken.filter((one) => one === team).length,
  );
  return sizes.indexOf(Math.min(...sizes));
}

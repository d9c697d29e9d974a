/** A budget is spent by each use, and refills at a steady rate. */
export class Budget {
  private left: number;
  private filledAt = performance.now();

  constructor(
    private readonly most: number,
    private readonly perSecond: number,
  ) {
    this.left = most;
  }

  /** Gives what is left, which is negative once too much has been spent. */
  spend(cost: number): number {
    const now = performance.now();
    this.left =
      Math.min(this.most, this.left + ((now - this.filledAt) * this.perSecond) / 1000) - cost;
    this.filledAt = now;
    return this.left;
  }
}

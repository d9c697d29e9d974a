/** One field of a component, indexed by entity id. */
export type Column = Record<number, number>;

export interface Vector {
  readonly x: Column;
  readonly y: Column;
}

/** What anything that moves has. Each world owns its stores: shared ones leak between worlds. */
export interface Motion {
  readonly Position: Vector;
  /** Added to Position once a tick. */
  readonly Velocity: Vector;
}

export function createMotion(createColumn: () => Column): Motion {
  return {
    Position: { x: createColumn(), y: createColumn() },
    Velocity: { x: createColumn(), y: createColumn() },
  };
}

export function setVector(vector: Vector, entity: number, x: number, y: number): void {
  vector.x[entity] = x;
  vector.y[entity] = y;
}

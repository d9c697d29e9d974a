/** A column holds one field of a component, indexed by entity id. */
export type Column = Record<number, number>;

export interface Vector {
  readonly x: Column;
  readonly y: Column;
}

/**
 * Every entity that moves has these components. Each world creates its own columns, because shared
 * columns would leak values between worlds.
 */
export interface Motion {
  readonly Position: Vector;
  /** The velocity is added to the position once a tick. */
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

export function move({ Position, Velocity }: Motion, entity: number): void {
  Position.x[entity]! += Velocity.x[entity]!;
  Position.y[entity]! += Velocity.y[entity]!;
}

import { factsOf } from '../actions';
import { findLane } from '../lanes';
import { launch } from '../launch';
import type { Order, Ship } from '../ship';
import { WEAK_POINT } from '../ships';
import type { Stage } from '../stage';
import { withUpgrades } from '../upgrades';

/** Removes the ships that a bolt has just reached, and lets their pieces and the upgrades act. */
export function hitSystem(stage: Stage): void {
  if (stage.ships.some(({ state }) => state === 'answered')) removeHitShips(stage);
  if (stage.introduced && !stage.ships.some(({ word }) => word === stage.introduced!.word))
    stage.introduced = undefined;
}

function removeHitShips(stage: Stage): void {
  const { Projectile } = stage.world.components;
  const targets = stage.world.bolts.map((bolt) => Projectile.target[bolt]);
  const isHit = ({ state, plates }: Ship): boolean =>
    state === 'answered' && !targets.includes(plates[0]!.entity);
  // The facts are read first, because a new piece may take over the entity of a removed plate.
  const hits = stage.ships.filter(isHit).map((ship) => ({ ship, facts: factsOf(stage, ship) }));
  if (hits.length > 0) stage.ships = stage.ships.filter((ship) => !isHit(ship));
  for (const { ship, facts } of hits) {
    stage.events.push({ type: 'destroyed', ending: ship.ending!, ...facts });
    stage.lastHitTick = stage.world.tick;
    if (ship.type.kind === WEAK_POINT.kind) stage.brokenWeakPoints += 1;
    if (stage.phase === 'wave')
      withUpgrades(stage, (upgrade, context) => upgrade.onHit?.(context, ship, facts));
    for (const piece of ship.type.split?.(ship) ?? []) launchPiece(stage, piece, ship);
  }
}

/** A piece appears as near to its ship as there is room. With no room, it is the next to be launched. */
function launchPiece(stage: Stage, piece: Order, { lane: origin }: Ship): void {
  const question = piece.type.ask(piece);
  const lane = findLane(stage, piece, question, origin.middlePx);
  if (lane) launch(stage, piece, question, lane);
  else stage.orders[stage.wave]!.unshift(piece);
}

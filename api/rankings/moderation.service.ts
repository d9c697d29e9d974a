import { setImmediate } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { type EntityManager, In, Repository } from 'typeorm';
import { MAX_TIME_MS } from '../../engine/core/time';
import { writeCsv, writeCsvLines } from '../../formats/table/write-csv';
import { AccountsService } from '../accounts/accounts.service';
import {
  holdsSearch,
  newestFirst,
  numberOfKey,
  type Page,
  takePage,
} from '../platform/http/paging';
import { RANKED_MODES } from '../runs/modes';
import { inBoardOrder, isBehind } from './board';
import type {
  HideRequest,
  ModeratedRanking,
  ModerationQuery,
  RankingsExportQuery,
} from './moderation.dto';
import { Ranking } from './ranking.entity';

const ROWS_PER_READ = 2000;
const CSV_COLUMNS = [
  ...(['id', 'playerName', 'score', 'maxCombo', 'level', 'mode', 'wpm'] as const),
  ...(['verified', 'hidden', 'createdAt'] as const),
];

/** Rankings as the admin works on them. */
@Injectable()
export class ModerationService {
  constructor(
    @InjectRepository(Ranking) private readonly rankings: Repository<Ranking>,
    accounts: AccountsService,
  ) {
    accounts.onDelete(async (manager, { id }) => {
      // The scores that the player made as a guest may be under other names.
      const named = await manager
        .createQueryBuilder(Ranking, 'entry')
        .select('entry.playerName', 'name')
        .distinct()
        .where({ accountId: id })
        .getRawMany<{ name: string }>();
      await manager.delete(Ranking, { accountId: id });
      await forgetOutdone(
        manager,
        named.map(({ name }) => name),
      );
    });
  }

  list(query: ModerationQuery): Promise<Page<ModeratedRanking>> {
    const { level, hidden, order, search, after, limit } = query;
    const mode = query.mode ?? (order === 'best' ? 'classic' : undefined);
    const rows = this.rankings.createQueryBuilder('entry').where({ hidden });
    // For the newest, a plain test would have SQLite read a whole board by its index, and sort it.
    const is = (column: string): string =>
      order === 'best'
        ? `entry.${column} = :${column}`
        : `COALESCE(entry.${column}, 0) = :${column}`;
    if (mode) rows.andWhere(is('mode'), { mode });
    if (level) rows.andWhere(is('level'), { level });
    if (search) rows.andWhere(...holdsSearch(search, 'entry.playerName'));

    if (order === 'newest') {
      newestFirst(rows.useIndex('ranking_hidden'), after);
      return takePage(rows, limit, ({ id }) => id, toModerated);
    }
    inBoardOrder(rows.useIndex(level ? 'ranking_level_board' : 'ranking_board'));
    if (after) rows.andWhere(isBehind('entry'), readPlace(after));
    return takePage(rows, limit, writePlace, toModerated);
  }

  /** Gives the rows that were not so already. */
  setHidden({ ids, hidden }: HideRequest): Promise<Ranking[]> {
    return this.rankings.manager.transaction(async (manager) => {
      const rows = (await manager.findBy(Ranking, { id: In(ids) })).filter(
        (row) => row.hidden !== hidden,
      );
      await manager.update(Ranking, { id: In(rows.map(({ id }) => id)) }, { hidden });
      await forgetOutdone(manager, [...new Set(rows.map(({ playerName }) => playerName))]);
      return rows;
    });
  }

  async *toCsv(query: RankingsExportQuery): AsyncGenerator<string> {
    yield writeCsv([CSV_COLUMNS]);
    let after: string | undefined;
    do {
      const { items, next } = await this.list(
        Object.assign(query, { after, limit: ROWS_PER_READ }),
      );
      if (items.length > 0) yield writeCsvLines(items.map(toCells));
      after = next ?? undefined;
      // SQLite answers without ever letting another request in.
      await setImmediate();
    } while (after);
  }
}

/** Lets these players' next best rows back onto the boards of bests. */
async function forgetOutdone(manager: EntityManager, names: string[]): Promise<void> {
  const marked = await manager
    .createQueryBuilder(Ranking, 'entry')
    .select('entry.id')
    .useIndex('ranking_own_best')
    .where({ mode: In(RANKED_MODES), outdone: true, playerName: In(names) })
    .getMany();
  for (let start = 0; start < marked.length; start += ROWS_PER_READ) {
    const ids = marked.slice(start, start + ROWS_PER_READ).map(({ id }) => id);
    await manager.update(Ranking, { id: In(ids) }, { outdone: false });
  }
}

/** The whole of a row's place in board order, so that paging goes on if the row is deleted. */
function writePlace({ score, maxCombo, createdAt, id }: Ranking): string {
  return [score * 2, maxCombo, createdAt.getTime(), id].join('-');
}

function readPlace(place: string): Partial<Ranking> {
  const [halves = '', maxCombo = '', ms = '', id = ''] = place.split('-');
  return {
    score: numberOfKey(halves) / 2,
    maxCombo: numberOfKey(maxCombo),
    createdAt: new Date(Math.min(numberOfKey(ms), MAX_TIME_MS)),
    id: numberOfKey(id),
  };
}

function toModerated(row: Ranking): ModeratedRanking {
  const { id, playerName, score, maxCombo, level, mode, wpm, verified, hidden, accountId } = row;
  const totals = { score, maxCombo, level, mode, wpm, verified };
  return { id, playerName, ...totals, createdAt: row.createdAt.toISOString(), hidden, accountId };
}

function toCells(row: ModeratedRanking): (string | number)[] {
  return CSV_COLUMNS.map((column) => row[column] ?? '').map((value) =>
    typeof value === 'boolean' ? String(value) : value,
  );
}

import { HttpStatus, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { DAY_MS } from '../../engine/core/time';
import { NEWEST_DICTIONARIES } from '../../engine/crush';
import { ApiError } from '../platform/http/api-error';
import { Settings } from '../platform/settings/settings';
import { readRudeWords, readWordSet } from './dictionaries';
import { TdkClient } from './tdk-client';

const KEPT_ANSWERS = 50_000;
const KEPT_MS = 30 * DAY_MS;

/** Whether a Turkish text is a word: by the cache, then the offline dictionary, then TDK. */
@Injectable()
export class LookUpService {
  /** It holds a question under way too, so that those who ask together make one request. */
  private readonly answers = new LRUCache<string, Promise<boolean | undefined>>({
    max: KEPT_ANSWERS,
    ttl: KEPT_MS,
  });
  private offlineWords?: ReadonlySet<string>;
  private rudeWords?: ReadonlySet<string>;

  constructor(
    private readonly settings: Settings,
    private readonly tdk: TdkClient,
  ) {}

  get isOnline(): boolean {
    return this.settings.tdkUrl !== undefined;
  }

  /** `word` is folded. A 503 says that TDK gave no answer. */
  async isWord(word: string): Promise<boolean> {
    const answer = this.answers.get(word) ?? this.ask(word);
    this.answers.set(word, answer, { noUpdateTTL: true });
    const isWord = await answer;
    if (isWord !== undefined) return isWord;
    this.answers.delete(word);
    const message = 'The online dictionary gave no answer.';
    throw new ApiError(HttpStatus.SERVICE_UNAVAILABLE, 'look_up_failed', message);
  }

  private async ask(word: string): Promise<boolean | undefined> {
    const { tdkUrl } = this.settings;
    this.offlineWords ??= readWordSet(NEWEST_DICTIONARIES.tr);
    if (this.offlineWords.has(word)) return true;
    // Rude words are refused first, because TDK would accept them.
    this.rudeWords ??= readRudeWords('tr');
    return tdkUrl !== undefined && !this.rudeWords.has(word) && this.tdk.knows(tdkUrl, word);
  }
}

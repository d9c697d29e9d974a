import 'reflect-metadata';
import { Controller, Get, Module, type OnApplicationBootstrap, Query } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { AppModule } from '../../../api/app.module';
import { Public } from '../../../api/platform/http/access';
import { RankingsModule } from '../../../api/rankings/rankings.module';
import { RankingsQuery } from '../../../api/rankings/rankings.query';
import { RankingsService } from '../../../api/rankings/rankings.service';
import { serve } from '../../../api/serve';
import { Word } from '../../../api/words/word.entity';
import { WordsModule } from '../../../api/words/words.module';
import { WordsQuery } from '../../../api/words/words.query';
import { WordsService } from '../../../api/words/words.service';
import { peakMegabytes, totalCpuMs } from '../../process-usage';

// This is the whole server, with extra routes for the baselines behind the same middleware.

@Controller('baseline')
class BaselineController implements OnApplicationBootstrap {
  private replies = { words: [] as unknown[], rankings: [] as unknown[] };

  constructor(
    private readonly wordsService: WordsService,
    private readonly rankingsService: RankingsService,
    private readonly dataSource: DataSource,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    this.replies = {
      words: await this.wordsService.deal(Object.assign(new WordsQuery(), { level: 2 })),
      rankings: await this.rankingsService.list(new RankingsQuery()),
    };
  }

  @Get('words')
  @Public()
  words(): unknown[] {
    return this.replies.words;
  }

  @Get('rankings')
  @Public()
  rankings(): unknown[] {
    return this.replies.rankings;
  }

  @Get('order-by-rand')
  @Public()
  orderByRand(@Query() { level, count }: WordsQuery): Promise<Word[]> {
    const words = this.dataSource.createQueryBuilder(Word, 'word');
    return words.where({ level }).orderBy('RAND()').limit(count).getMany();
  }

  @Get('cpu')
  @Public()
  cpu(): { ms: number } {
    return { ms: totalCpuMs() };
  }

  @Get('peak-memory')
  @Public()
  peakMemory(): { megabytes: number } {
    return { megabytes: peakMegabytes() };
  }
}

@Module({ imports: [AppModule, WordsModule, RankingsModule], controllers: [BaselineController] })
class BenchModule {}

void serve(BenchModule);

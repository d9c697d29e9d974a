import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { readWordList } from '../formats/word-list';
import { reportBalance } from './balance';
import { reportReplaySpeed } from './replay-speed';

const { accepted: bank } = readWordList(readFileSync('words_data.json'));
console.log(`Node ${process.version}, ${availableParallelism()} cores`);
reportReplaySpeed(bank);
reportBalance(bank);

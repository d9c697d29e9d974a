import { parseArgs } from 'node:util';
import { AppModule } from './app.module';
import { serve } from './serve';

void serve(AppModule, parseArgs({ options: { classroom: { type: 'boolean' } } }).values);

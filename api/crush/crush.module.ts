import { Module } from '@nestjs/common';
import { CrushController } from './crush.controller';
import { LookUpService } from './look-up.service';
import { TdkClient } from './tdk-client';

@Module({ controllers: [CrushController], providers: [LookUpService, TdkClient] })
export class CrushModule {}

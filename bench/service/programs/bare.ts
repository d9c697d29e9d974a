import 'reflect-metadata';
import { Controller, Get, Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';

// Nest as it comes: no middleware, no database, and next to nothing to send.

@Controller()
class BareController {
  @Get()
  hello(): { hello: string } {
    return { hello: 'world' };
  }
}

@Module({ controllers: [BareController] })
class BareModule {}

void NestFactory.create(BareModule).then(async (app) => {
  await app.listen(0, '127.0.0.1');
  console.log(`ready at ${await app.getUrl()}/`);
});

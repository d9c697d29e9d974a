import { Injectable } from '@nestjs/common';

/** The server's only source of the time. Tests override this provider to drive it. */
@Injectable()
export class Clock {
  now(): Date {
    return new Date();
  }
}

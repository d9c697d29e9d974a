import type { JSX } from 'preact';
import { address } from '../core/router';
import { Screen } from '../ui/screen';
import { HomePage } from './entry/home-page';
import { RoomPage } from './room-page';
import { keyOf, readTicket } from './room/ticket';
import '../ui/form.css';
import '../campaign/locales';
import './live.css';
import './locales';

export function Page(): JSX.Element {
  const code = /^live\/(\d{6})$/.exec(address.value.path)?.[1];
  const ticket = readTicket();
  if (ticket && ticket.code === code) return <RoomPage key={keyOf(ticket)} ticket={ticket} />;
  return (
    <Screen mood="dim">
      <HomePage key={code} code={code} />
    </Screen>
  );
}

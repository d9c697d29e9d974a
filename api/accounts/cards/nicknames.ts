import { randomInt } from 'node:crypto';

const ADJECTIVES =
  'Amber Bold Brave Bright Calm Clever Cosmic Eager Golden Happy Jolly Kind Lucky Lunar Mighty Neon Noble Quick Rapid Royal Silver Solar Swift Turbo Wise'.split(
    ' ',
  );
const NOUNS =
  'Comet Dolphin Dragon Eagle Falcon Fox Gecko Hawk Koala Leopard Lion Lynx Meteor Otter Owl Panda Penguin Phoenix Pilot Robot Rocket Star Tiger Whale Zebra'.split(
    ' ',
  );
/** Numbers of these digits cannot be read as a rude word. */
const DIGITS = '23589'.split('');

/** Gives a random public name such as "Swift Otter 283". There are 78,125 of them. */
export function newNickname(): string {
  const pick = (items: readonly string[]): string => items[randomInt(items.length)]!;
  return `${pick(ADJECTIVES)} ${pick(NOUNS)} ${pick(DIGITS)}${pick(DIGITS)}${pick(DIGITS)}`;
}

// This is the app's only own page. It asks once for the school's server, and from then on opens it.
import './page.css';
import { CLASS_SHORTCUT, LIVE_SHORTCUT } from '../../engine/core/shortcuts';
import { pickLanguage } from '../../web/core/languages';
import { addressesIn, findServer } from './find-server';
import { TEXTS } from './texts';

/** Only the origin is stored, because a card's link holds its passphrase. */
const SERVER_KEY = 'cybertyper.server.1';
/** Any other path is a slip of the finger, and the server would answer it with an error. */
const OWN_PATH = new RegExp(
  `^(/module_c/(?!api/)|(${CLASS_SHORTCUT}|${LIVE_SHORTCUT}(/\\d+)?)/?$)`,
  'i',
);

const preferred = pickLanguage(navigator.languages);
const language = preferred === 'uz-Cyrl' ? 'uz' : preferred;
const texts = TEXTS[language];
const form = document.querySelector('form')!;
const field = document.querySelector('input')!;
const status = document.querySelector('p')!;

function ask(message = ''): void {
  form.hidden = false;
  status.textContent = message;
}

function open(address: URL): void {
  localStorage.setItem(SERVER_KEY, address.origin);
  field.value = address.origin;
  // Back leads here, and must then offer the form and not open the server again.
  history.replaceState({ hasOpened: true }, '');
  ask();
  location.assign(OWN_PATH.test(address.pathname) ? address : address.origin);
}

async function connect(): Promise<void> {
  const addresses = addressesIn(field.value);
  if (addresses.length === 0) {
    ask(texts.notAnAddress);
    return;
  }
  status.textContent = texts.looking;
  const address = await findServer(addresses);
  if (address) open(address);
  else ask(texts.notFound);
}

document.documentElement.lang = language;
document.querySelector('label')!.textContent = texts.address;
document.querySelector('button')!.textContent = texts.open;
form.addEventListener('submit', (event) => {
  event.preventDefault();
  void connect();
});
field.value = localStorage.getItem(SERVER_KEY) ?? '';
if (field.value === '' || history.state !== null) ask();
// Over HTTPS the server's page works offline, so it is opened even if the server does not answer.
else if (field.value.startsWith('https:')) open(new URL(field.value));
else void connect();

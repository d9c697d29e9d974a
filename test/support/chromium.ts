import { chromium } from 'playwright-core';
import { findBrowser, findHeadlessShell } from '../../scripts/lib/browser';

/** A made-up name for this machine: an origin that is not a secure context, as in a classroom. */
export const CLASSROOM_HOST = 'classroom.test';

const IS_SHOWN = ['1', 'true'].includes(process.env.TEST_SHOW_BROWSER);

/**
 * Chromium would load its address bar's pop-ups and a spare process for every window. This list
 * replaces Playwright's, so the rest are those of its own that matter here.
 */
const UNWANTED_FEATURES = [
  'SpareRendererForSitePerProcess',
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'PaintHolding',
  'MediaRouter',
  'OptimizationHints',
  'NetworkTimeServiceQuerying',
  'AimEnabled',
  'PreconnectToSearch',
  'DestroyProfileOnBrowserClose',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
];

/** It is the quicker headless shell where there is one, unless the window is to be shown. */
export function launchChromium() {
  const shell = IS_SHOWN ? undefined : findHeadlessShell();
  return chromium.launch({
    executablePath: shell ?? findBrowser(),
    headless: !IS_SHOWN,
    args: [
      `--host-resolver-rules=MAP ${CLASSROOM_HOST} 127.0.0.1`,
      '--no-proxy-server',
      `--disable-features=${UNWANTED_FEATURES}`,
    ],
  });
}

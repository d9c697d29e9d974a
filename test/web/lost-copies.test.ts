import { PageDevice } from '../support/page-device';
import { NOON } from '../support/progress';

const ID = 'a'.repeat(24);
const MINUTE = 60_000;

test.each([
  [false, 14, ID],
  [false, 15, undefined],
  [true, 60 * 24 * 30, ID],
])(
  "with Remember me %s, %i minutes after its loss an account's copy is offered or not",
  async (remember, minutes, offered) => {
    const device = new PageDevice(ID);
    device.clock = NOON;
    await device.use((page) => {
      page.markLost({ id: ID, name: 'pupil', remember });
      page.leaveAccount(ID);
    });
    device.clock += minutes * MINUTE;
    await device.use((page) => {
      expect([page.findLostCopy('Pupil'), page.findLostCopy('another')]).toEqual([
        offered,
        undefined,
      ]);
    });
  },
);

test('a copy whose session had ended before the loss is offered to nobody', async () => {
  await new PageDevice(ID).use((page) => {
    page.leaveAccount(ID);
    expect(page.findLostCopy('pupil')).toBeUndefined();
  });
});

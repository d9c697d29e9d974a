import { readFileSync } from 'node:fs';

// These count a server together with its worker processes, which only Linux tells of.

/** Linux counts CPU time in hundredths of a second. */
const MS_PER_TICK = 10;

export function totalCpuMs(): number {
  const { user, system } = process.cpuUsage();
  const ticks = sumOverWorkers('stat', (stat) => {
    const [userTicks, systemTicks] = stat.slice(stat.lastIndexOf(')')).split(' ').slice(12, 14);
    return Number(userTicks) + Number(systemTicks);
  });
  return (user + system) / 1000 + ticks * MS_PER_TICK;
}

/** It adds up each process's own peak, and so counts the memory that they share more than once. */
export function peakMegabytes(): number {
  const workersKb = sumOverWorkers('status', (status) =>
    Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]),
  );
  return ((process.resourceUsage().maxRSS + workersKb) * 1024) / 1e6;
}

function sumOverWorkers(fileName: string, read: (text: string) => number): number {
  if (process.platform !== 'linux') return 0;
  const ids = readFileSync('/proc/thread-self/children', 'latin1').match(/\d+/g) ?? [];
  const values = ids.map((id) => read(readFileSync(`/proc/${id}/${fileName}`, 'latin1')));
  return values.reduce((sum, value) => sum + value, 0);
}

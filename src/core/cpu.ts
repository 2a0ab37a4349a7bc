/** The CPU time of this process, in milliseconds. Other work on the machine hardly changes it. */
export function ownCpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

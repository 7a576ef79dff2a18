/** A clock for the client on which waiting takes no time. `waits` lists the milliseconds asked for. */
export function instantClock() {
  const waits: number[] = [];
  let time = 0;
  return {
    waits,
    now: () => time,
    async sleep(ms: number) {
      waits.push(ms);
      time += ms;
    },
  };
}

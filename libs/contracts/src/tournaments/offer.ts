export const slotsOf = ({ startsAt, slots }: { startsAt: number; slots?: number[] }): number[] =>
  slots ?? [startsAt];

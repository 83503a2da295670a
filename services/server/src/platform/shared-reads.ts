import { inLanguage } from './i18n';
interface Flight<Value> {
  running: Promise<Value>;
  next?: Promise<Value>;
}

/**
 * Lets a crowd that asks the same thing share its reads. Whoever comes during a read gets the next one, which starts
 * after they asked, so nobody is given anything older than their own last write.
 */
export class SharedReads<Key, Value> {
  private readonly flights = new Map<Key, Flight<Value>>();

  constructor(private readonly read: (key: Key) => Promise<Value>) {}

  get(key: Key): Promise<Value> {
    const flight = this.flights.get(key);
    if (!flight) return this.start(key);
    const again = () => this.start(key);
    return (flight.next ??= flight.running.then(again, again));
  }

  private start(key: Key): Promise<Value> {
    const flight: Flight<Value> = {
      // It is nobody's own, so it doesn't take the language of whoever asked first.
      running: inLanguage('en', () => this.read(key)).finally(() => {
        if (!flight.next) this.flights.delete(key);
      }),
    };
    this.flights.set(key, flight);
    return flight.running;
  }
}

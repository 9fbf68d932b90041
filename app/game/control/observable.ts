export interface Observer<Subject, Event> {
  /** Called after every change, with the events that came with it, if any. */
  update(subject: Subject, events: readonly Event[]): void;
}

export abstract class Observable<Subject, Event> {
  private readonly observers = new Set<Observer<Subject, Event>>();

  /** Returns the function that ends the subscription. */
  subscribe(observer: Observer<Subject, Event>): () => void {
    this.observers.add(observer);
    return () => this.observers.delete(observer);
  }

  protected notify(subject: Subject, events: readonly Event[]): void {
    for (const observer of this.observers) observer.update(subject, events);
  }
}

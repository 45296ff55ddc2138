package dev.tickstate.keylock;

/** Copies a registry's state out and back in. Constants and bound values are no part of it. */
final class Snapshots {
  private final Entries entries;
  private final Countdowns countdowns;
  private final Propagation propagation;

  Snapshots(Entries entries, Countdowns countdowns, Propagation propagation) {
    this.entries = entries;
    this.countdowns = countdowns;
    this.propagation = propagation;
  }

  KeySnapshot take() {
    KeySnapshot.Builder snapshot = KeySnapshot.builder();
    for (Entry entry : entries.all()) {
      if (entry.known && !entry.keyIsBound) {
        snapshot.activated(entry.name, entry.activated);
      }
      if (entry.blockedByGame) {
        snapshot.blocked(entry.name);
      }
      if (entry.hasOwnNumber && !entry.numberIsBound) {
        snapshot.number(entry.name, entry.ownNumber);
      }
    }
    countdowns.writeTo(snapshot);
    return snapshot.build();
  }

  /** Leaves the change for the caller to finish. */
  void restore(KeySnapshot snapshot) {
    snapshot.activated().keySet().forEach(entries::findOrAdd);
    snapshot.numbers().keySet().forEach(entries::findOrAdd);
    for (Entry entry : entries.all()) {
      countdowns.cancel(entry);
      entry.blockedByGame = snapshot.blocked().contains(entry.name);
      if (!entry.keyIsBound) {
        entry.known = entry.claims > 0 || snapshot.activated().containsKey(entry.name);
        entry.activated = snapshot.activated().getOrDefault(entry.name, false);
      }
      entry.hasOwnNumber = snapshot.numbers().containsKey(entry.name);
      entry.ownNumber = snapshot.numbers().getOrDefault(entry.name, 0.0);
      if (!entry.constant && !entry.numberIsBound) {
        entry.number = entry.ownNumber;
      }
      propagation.markStale(entry.keyReaderArray());
      propagation.markStale(entry.numberReaders());
    }
    propagation.markStale(entries.all());
    snapshot
        .countdowns()
        .forEach((uid, left) -> countdowns.start(entries.findOrAdd(uid), left.toNanos()));
  }
}

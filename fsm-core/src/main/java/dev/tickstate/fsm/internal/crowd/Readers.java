package dev.tickstate.fsm.internal.crowd;

import dev.tickstate.fsm.internal.run.Frame;
import java.util.ArrayList;
import java.util.List;

/**
 * The cursors through which members are read, so that reading never disturbs the member that runs.
 * One is busy while {@code canFire} or {@code explain} asks its guards, which may read further
 * members through the next.
 */
final class Readers {
  private final Members members;
  private final Cursor first;
  private final List<Cursor> cursors = new ArrayList<>();

  Readers(Members members) {
    this.members = members;
    this.first = new Cursor(members);
    cursors.add(first);
  }

  void followChart() {
    cursors.forEach(cursor -> cursor.follow(members.tables));
  }

  /** Whether a guard is only being asked, and so may change nothing. */
  boolean isPreviewing() {
    return first.isBusy();
  }

  /** Returns the id of the member whose guard is being asked. */
  long previewedId() {
    int last = 0;
    while (last + 1 < cursors.size() && cursors.get(last + 1).isBusy()) {
      last++;
    }
    return cursors.get(last).id();
  }

  Frame at(int place) {
    int depth = 0;
    for (; cursors.get(depth).isBusy(); depth++) {
      if (cursors.get(depth).place == place) {
        return cursors.get(depth);
      }
      if (depth + 1 == cursors.size()) {
        cursors.add(new Cursor(members));
      }
    }
    Cursor reader = cursors.get(depth).at(place);
    if (members.hasFailed(place)) {
      reader.status = Frame.FAILED;
    } else if (reader.innermost(0) == Frame.NOWHERE) {
      reader.status = Frame.STOPPED;
    }
    return reader;
  }
}

package dev.tickstate.fsm.internal.crowd;

import static dev.tickstate.fsm.internal.store.StateHash.mix;

import dev.tickstate.fsm.internal.store.StateHash;

/** Hashes a crowd's states for a world's checksum, as {@link StateHash} does a machine's. */
public final class CrowdHasher {
  private final Members members;
  private final Cursor cursor;

  CrowdHasher(Members members) {
    this.members = members;
    this.cursor = new Cursor(members);
  }

  /** Empty places count too, since they decide the ids of later members. */
  public long ofAll() {
    long hash = ofPosts();
    for (int place = 0; place < members.end; place++) {
      hash += mix(members.idAt(place) + (members.isOccupied(place) ? ofMember(place) : 0));
    }
    return hash;
  }

  public long ofMember(int place) {
    long hash = StateHash.of(cursor.at(place));
    return members.hasFailed(place) ? ~hash : hash;
  }

  public long ofPosts() {
    return members.posts.hash(members);
  }

  public String postsInWords() {
    return members.posts.pending(members).stream()
        .map(post -> members.tables.model.events.nameOf(post.event()) + " to " + (int) post.id()
            + " in " + (post.tick() - members.now))
        .toList()
        .toString();
  }
}

package dev.tickstate.fsm.internal.model;

import dev.tickstate.fsm.ChartRegion;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sibling nodes of which one is active at a time: the top level, the inside of a composite state,
 * or one region.
 */
public final class Area {
  public static final int NO_SLOT = -1;

  public final @Nullable Node owner;
  public final String name;
  /** Whether it is one of several that are active together. */
  public final boolean region;

  public final List<Node> nodes = new ArrayList<>();

  public int index;
  public @Nullable Node initial;
  public Effect[] onInitial = {};
  /** What entering it without a target enters. */
  public Arrival[] defaultArrivals = {};

  /**
   * The slot that holds the innermost active node, or tip, of this area's track. A track is a
   * region or the top level, with the composites inside it down to the next regions. Its active
   * states form one path, so the tip stands for all of them.
   */
  public int track;

  public int enteredAtSlot;
  public int historySlot = NO_SLOT;

  public final RegionDefinition<?, ?> described = new RegionDefinition<>(this);

  public Area(@Nullable Node owner, String name, boolean region) {
    this.owner = owner;
    this.name = name;
    this.region = region;
  }

  /** Returns the owner if it is on the same track, which is the tip once this area is left. */
  public @Nullable Node ownerOnTrack() {
    return region ? null : owner;
  }

  /** Returns the member that is or holds {@code node}, or null if it lies outside. */
  public @Nullable Node memberCovering(Node node) {
    Node member = node;
    while (member != null && member.area != this) {
      member = member.parent();
    }
    return member;
  }

  @SuppressWarnings("unchecked")
  public <S, E> ChartRegion<S, E> definition() {
    return (ChartRegion<S, E>) described;
  }

  @Override
  public String toString() {
    if (owner == null) {
      return region ? "top-level region " + name : "the top level";
    }
    return region ? "region " + name + " of " + owner : "state " + owner;
  }
}

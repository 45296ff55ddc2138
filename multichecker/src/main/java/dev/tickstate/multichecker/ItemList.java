package dev.tickstate.multichecker;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import dev.tickstate.keylock.KeyRegistry;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A menu's items as they stand: which are visible, which can be chosen, and which has focus. */
final class ItemList {
  private static final long STALE = -1;

  /** Visibility set at run time, by UID; it outlasts the item, which may come back. */
  private final Map<String, Boolean> visibility = new TreeMap<>();

  private final KeyRegistry keys;
  private final Signals signals;
  private MenuDefinition definition;
  private int currentId;

  /** The visible ids, and the revision of the keys at which they were found. */
  private List<Integer> visibleIds = List.of();

  private long visibleAt = STALE;
  private boolean hidesByLock;

  ItemList(MenuDefinition definition, KeyRegistry keys, Signals signals) {
    this.definition = definition;
    this.keys = keys;
    this.signals = signals;
    this.currentId = definition.currentId();
  }

  MenuDefinition definition() {
    return definition;
  }

  List<MulticheckerItem> all() {
    return definition.items();
  }

  Optional<MulticheckerItem> at(int id) {
    return id >= 0 && id < all().size() ? Optional.of(all().get(id)) : Optional.empty();
  }

  int currentId() {
    return currentId;
  }

  String currentUid() {
    return at(currentId).map(MulticheckerItem::uid).orElse("");
  }

  /** Focus stays on its item if that is still there, and otherwise near its index. */
  void replace(MenuDefinition replacement) {
    String focused = currentUid();
    definition = replacement;
    visibleAt = STALE;
    int moved = indexOfUid(focused);
    focus(moved < 0 ? nearestVisible(currentId) : moved);
  }

  int indexOfUid(String uid) {
    return Iterables.indexOf(all(), item -> item.uid().equals(uid));
  }

  boolean isUsed(MulticheckerItem item) {
    return item.once() && keys.isActivated(item.uid());
  }

  boolean isLocked(MulticheckerItem item) {
    return keys.isBlocked(item.uid()) || isUsed(item);
  }

  boolean isVisible(MulticheckerItem item) {
    return visibility.getOrDefault(item.uid(), item.visible())
        && !(item.hideWhenLocked() && isLocked(item));
  }

  boolean isVisible(int id) {
    return at(id).filter(this::isVisible).isPresent();
  }

  boolean anyVisible() {
    return !visibleIds().isEmpty();
  }

  boolean anyChoosable() {
    return all().stream().anyMatch(item -> isVisible(item) && !isLocked(item));
  }

  List<Integer> visibleIds() {
    if (visibleAt == STALE || (hidesByLock && visibleAt != keys.revision())) {
      List<Integer> now =
          IntStream.range(0, all().size()).filter(this::isVisible).boxed().toList();
      visibleIds = now.equals(visibleIds) ? visibleIds : now;
      visibleAt = keys.revision();
      hidesByLock = all().stream().anyMatch(MulticheckerItem::hideWhenLocked);
    }
    return visibleIds;
  }

  Map<String, Boolean> visibility() {
    return ImmutableMap.copyOf(visibility);
  }

  void setVisible(String uid, boolean visible) {
    visibility.put(uid, visible);
    visibleAt = STALE;
  }

  void restoreVisibility(Map<String, Boolean> saved) {
    visibility.clear();
    visibility.putAll(saved);
    visibleAt = STALE;
  }

  /** Moves focus without a focus event, as a choice does. */
  void setCurrentId(int id) {
    currentId = id;
  }

  void focus(int id) {
    if (id != currentId) {
      setCurrentId(id);
      signals.post(MenuEvent.Kind.FOCUS_MOVED, id, at(id).orElse(null), null);
    }
  }

  void keepFocusVisible() {
    focus(nearestVisible(currentId));
  }

  private int nearestVisible(int from) {
    int start = Math.max(0, Math.min(from, all().size() - 1));
    for (int distance = 0; distance < all().size(); distance++) {
      if (isVisible(start - distance)) {
        return start - distance;
      }
      if (isVisible(start + distance)) {
        return start + distance;
      }
    }
    return -1;
  }
}

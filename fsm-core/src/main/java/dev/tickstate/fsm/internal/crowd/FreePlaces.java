package dev.tickstate.fsm.internal.crowd;

import java.util.Arrays;

/** The places that have no member: a min-heap, so that the lowest is found without a search. */
final class FreePlaces {
  private int[] heap = {};
  private int size;

  boolean isEmpty() {
    return size == 0;
  }

  void add(int place) {
    if (size == heap.length) {
      heap = Arrays.copyOf(heap, 2 * size + 8);
    }
    int at = size++;
    for (; at > 0 && place < heap[(at - 1) / 2]; at = (at - 1) / 2) {
      heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = place;
  }

  int takeLowest() {
    int lowest = heap[0];
    int last = heap[--size];
    int at = 0;
    for (int child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && heap[child + 1] < heap[child]) {
        child++;
      }
      if (last < heap[child]) {
        break;
      }
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = last;
    return lowest;
  }

  void copy(FreePlaces other) {
    if (heap.length < other.size) {
      heap = new int[other.heap.length];
    }
    System.arraycopy(other.heap, 0, heap, 0, other.size);
    size = other.size;
  }
}

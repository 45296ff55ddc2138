package dev.tickstate.multichecker;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.Subscription;
import dev.tickstate.keylock.KeyRegistry;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Listeners that may be added and removed while they are being called. */
final class MenuListeners<T> {
  private final List<Registration> registrations = new CopyOnWriteArrayList<>();

  Subscription add(Consumer<? super T> listener) {
    Registration registration = new Registration(requireNonNull(listener));
    registrations.add(registration);
    return registration;
  }

  void clear() {
    registrations.forEach(Registration::close);
  }

  /** What a listener throws goes round by the queue, so that a choice is always completed. */
  void call(T event, KeyRegistry queue) {
    for (Registration registration : registrations) {
      try {
        if (!registration.closed) {
          registration.listener.accept(event);
        }
      } catch (RuntimeException e) {
        queue.post(() -> {
          throw e;
        });
      }
    }
  }

  private final class Registration implements Subscription {
    private final Consumer<? super T> listener;
    private boolean closed;

    Registration(Consumer<? super T> listener) {
      this.listener = listener;
    }

    @Override
    public void close() {
      closed = true;
      registrations.remove(this);
    }
  }
}

package dev.tickstate.multichecker.ink;

import dev.tickstate.fsm.Subscription;
import dev.tickstate.keylock.KeyRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The game's listeners to tags and texts. Each runs behind the events that are waiting. */
final class Listeners {
  private final KeyRegistry keys;
  private final List<Consumer<String>> ofTags = new ArrayList<>();
  private final List<Runnable> ofTexts = new ArrayList<>();

  Listeners(KeyRegistry keys) {
    this.keys = keys;
  }

  Subscription addForTags(Consumer<? super String> listener) {
    Consumer<String> entry = listener::accept;
    ofTags.add(entry);
    return () -> ofTags.remove(entry);
  }

  Subscription addForText(Supplier<Optional<String>> text, Consumer<? super String> listener) {
    Runnable entry = new Runnable() {
      private Optional<String> told = text.get();

      @Override
      public void run() {
        Optional<String> now = text.get();
        if (!now.equals(told)) {
          told = now;
          now.ifPresent(listener);
        }
      }
    };
    ofTexts.add(entry);
    return () -> ofTexts.remove(entry);
  }

  void post(List<String> tags) {
    for (Runnable listener : List.copyOf(ofTexts)) {
      postWhileIn(ofTexts, listener, listener);
    }
    for (String tag : tags) {
      for (Consumer<String> listener : List.copyOf(ofTags)) {
        postWhileIn(ofTags, listener, () -> listener.accept(tag));
      }
    }
  }

  private <T> void postWhileIn(List<T> listeners, T listener, Runnable task) {
    keys.post(() -> {
      if (listeners.contains(listener)) {
        task.run();
      }
    });
  }
}

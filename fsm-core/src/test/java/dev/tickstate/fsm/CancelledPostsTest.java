package dev.tickstate.fsm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.sim.SeededRandom;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CancelledPostsTest {
  private record Post(int tick, long id, String event, int number) {}

  @Test
  void cancellingRemovesJustThosePostsAndSurvivesARewind() {
    List<Integer> heard = new ArrayList<>();
    Chart<String, String, Void> chart = Chart.define("Ear", ear -> {
      ear.states("on");
      ear.from("on")
          .on("a")
          .run(Integer.class, (none, number) -> heard.add(number))
          .stay();
      ear.from("on")
          .on("b")
          .run(Integer.class, (none, number) -> heard.add(number))
          .stay();
    });
    var crowd = Crowd.of(chart);
    List<Long> ids = List.of(crowd.spawn(null), crowd.spawn(null), crowd.spawn(null));
    List<Post> posts = new ArrayList<>();
    SeededRandom random = new SeededRandom(1);
    int number = 0;
    for (int tick = 1; tick <= 2000; tick++) {
      for (int i = random.nextInt(4); i > 0; i--) {
        Post post =
            new Post(tick + random.nextInt(20), random.pick(ids), i == 1 ? "a" : "b", number++);
        posts.add(post);
        crowd.post(post.id, post.event, post.number, post.tick - tick + 1);
      }
      var mark = crowd.checkpoint();
      crowd.cancel(random.pick(ids), "b");
      crowd.rewind(mark);
      if (random.chance(1, 3)) {
        long id = random.pick(ids);
        assertThat(crowd.cancel(id, "a"))
            .isEqualTo(posts.removeIf(post -> post.id == id && post.event.equals("a")));
      }
      int now = tick;
      heard.clear();
      crowd.tick();
      assertThat(heard)
          .isEqualTo(
              posts.stream().filter(post -> post.tick == now).map(Post::number).toList());
      posts.removeIf(post -> post.tick == now);
    }
    assertThat(crowd.cancel(12345, "a")).isFalse();
  }
}

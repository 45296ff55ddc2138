package dev.tickstate.debugger;

import java.util.List;
import java.util.function.Function;

/** The game being debugged, as the server's threads see it. */
sealed interface Target permits LiveGame, RecordedGame {
  /** Returns a frame for each tick that is kept, oldest first. There is always one. */
  List<Frame> frames();

  /** Returns one of the frames with its clocks and values, which it may have been kept without. */
  Frame complete(Frame frame);

  /**
   * Has the game's thread answer a question about a machine or crowd.
   *
   * @param frame the moment in a recording; a running game can only be asked about the present
   * @throws Refusal if it is not running, or the game does not answer
   */
  <T> T ask(Frame frame, String key, Function<Watch, T> question);

  /** As {@link #ask}, for something that changes the game. It is refused while recording. */
  <T> T change(String key, Function<Watch, T> change);

  /** Returns what the page should warn of, or else an empty text. */
  String warning();

  void close();
}

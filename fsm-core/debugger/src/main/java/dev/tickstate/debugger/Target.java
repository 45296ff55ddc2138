package dev.tickstate.debugger;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The game being debugged, as the server's threads see it. */
sealed interface Target permits LiveGame, RecordedGame {
  enum Status {
    RUNNING,
    /** It has not asked for a tick lately: it is busy, has crashed, or has stopped ticking. */
    SILENT,
    ENDED,
    RECORDING
  }

  /** Something that the page shows above all else, with a link to the step that it is about. */
  record Warning(String text, Optional<Long> step) {
    static Warning at(long step, String text) {
      return new Warning(text, Optional.of(step));
    }

    static Warning of(String text) {
      return new Warning(text, Optional.empty());
    }
  }

  Status status();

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
  <T> T ask(Frame frame, String name, Function<Watch, T> question);

  /** As {@link #ask}, for something that changes the game. It is refused while recording. */
  <T> T change(String name, Function<Watch, T> change);

  /** Returns once the frames show the members that are followed now. */
  void followedChanged();

  List<Warning> warnings();

  void close();
}

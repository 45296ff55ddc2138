package dev.tickstate.demo.lily;

import static dev.tickstate.demo.sound.Clip.notes;
import static dev.tickstate.demo.sound.Clip.sweep;
import static dev.tickstate.demo.sound.Clip.tone;

import dev.tickstate.demo.sound.Clip;
import dev.tickstate.demo.sound.Cue;
import dev.tickstate.demo.sound.Sound;
import dev.tickstate.demo.sound.Wave;
import dev.tickstate.lily.GameConfiguration;
import dev.tickstate.lily.LilyEvent;
import dev.tickstate.lily.LilyView;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Plays the game's events, and each place's music. */
final class Sounds {
  private static final Clip SWISH = sweep(Wave.NOISE, 9000, 2500, 110).faded().scaled(0.7);
  private static final Clip RING = tone(Wave.SINE, 1568, 420)
      .plus(tone(Wave.SINE, 2349, 260))
      .plus(tone(Wave.NOISE, 9000, 30))
      .faded();
  private static final Clip TIME_SLOWS =
      RING.plus(sweep(Wave.TRIANGLE, 330, 55, 650).faded());
  private static final Clip DEFLECT =
      sweep(Wave.SQUARE, 500, 1700, 130).plus(SWISH).faded();
  private static final Clip DROP = sweep(Wave.TRIANGLE, 440, 160, 140).faded();
  private static final Clip CHARGE = sweep(Wave.TRIANGLE, 220, 880, 700).scaled(0.35);
  private static final Clip TELEPORT =
      sweep(Wave.SINE, 2200, 300, 170).plus(SWISH.then(SWISH)).faded();
  private static final Clip HURT =
      sweep(Wave.SAW, 420, 70, 300).plus(tone(Wave.NOISE, 1400, 140)).faded();
  private static final Clip HIT =
      sweep(Wave.SQUARE, 260, 90, 110).plus(tone(Wave.NOISE, 2600, 60)).faded();
  private static final Clip CLINK =
      tone(Wave.SQUARE, 1245, 50).plus(tone(Wave.SINE, 830, 90)).faded().scaled(0.6);
  private static final Clip ROAR =
      sweep(Wave.SAW, 70, 190, 700).plus(tone(Wave.NOISE, 500, 700)).faded();
  private static final Clip BOOM = sweep(Wave.NOISE, 900, 90, 520)
      .plus(sweep(Wave.SINE, 110, 35, 420))
      .faded()
      .scaled(1.3);
  private static final Clip SHOT = sweep(Wave.NOISE, 5000, 500, 130)
      .plus(sweep(Wave.SQUARE, 700, 200, 90))
      .faded()
      .scaled(0.7);
  private static final Clip THUD = tone(Wave.NOISE, 700, 60).faded().scaled(0.6);
  private static final Clip WARNING = sweep(Wave.SINE, 520, 700, 130).faded().scaled(0.6);
  private static final Clip LOCKED = notes(Wave.SQUARE, 45, 1319, 0, 1319).scaled(0.45);
  private static final Clip ZAP =
      sweep(Wave.SAW, 1100, 160, 220).plus(SWISH).faded().scaled(0.6);
  private static final Clip START = notes(Wave.SQUARE, 80, 330, 494, 659).scaled(0.5);
  private static final Clip WON = notes(Wave.SQUARE, 110, 523, 659, 784, 1047, 0, 784)
      .then(tone(Wave.SQUARE, 1047, 700).faded())
      .scaled(0.6);
  private static final Clip LOST = notes(Wave.TRIANGLE, 220, 392, 349, 311)
      .then(tone(Wave.TRIANGLE, 262, 700).faded());
  private static final Clip CHATTER =
      notes(Wave.TRIANGLE, 38, 520, 0, 620, 0, 560).scaled(0.5);
  private static final Clip TWINKLE =
      notes(Wave.SINE, 60, 1047, 1319, 1568, 2093).faded().scaled(0.6);

  /** Tunes are synthesised when first played. */
  private static final Map<Place, Clip> MUSIC = new ConcurrentHashMap<>();

  private Sounds() {}

  static void playMusic(Sound sound, Place place) {
    sound.playMusic(MUSIC.computeIfAbsent(
        place, any -> Clip.of(Tune.render(Art.read(place.id() + ".tune")))));
  }

  /**
   * Plays one tick. A sound that several events ask for plays once, so a volley is no louder than a
   * shot.
   */
  static void play(Sound sound, LilyView view, List<LilyEvent> events) {
    if (view.isIn(GameConfiguration.State.VICTORY)
        || view.isIn(GameConfiguration.State.DEFEAT)
        || view.isIn(GameConfiguration.State.OVER)) {
      sound.stopMusic();
    } else if (!view.isIn(GameConfiguration.State.PAUSE)) {
      playMusic(sound, Place.mood(view));
    }
    events.stream().map(Sounds::clip).flatMap(Optional::stream).distinct().forEach(sound::play);
  }

  private static Optional<Clip> clip(LilyEvent event) {
    return Optional.ofNullable(
        switch (event.type()) {
          case SWING, DIVE -> SWISH;
          case PARRY, CLASH -> TIME_SLOWS;
          case PERFECT -> TWINKLE;
          case DEFLECT -> DEFLECT;
          case DROP, CHARGE_CANCELLED -> DROP;
          case CHARGE -> CHARGE;
          case TELEPORT -> TELEPORT;
          case LILY_HURT -> HURT;
          case BOSS_HURT -> HIT;
          case BLOCKED -> CLINK;
          case NEW_PHASE -> ROAR;
          case WALL_SLAM -> BOOM;
          case SHOT_FIRED -> SHOT;
          case SHOT_STOPPED -> THUD;
          case SHOTS_COLLIDED -> RING;
          case WARNING -> WARNING;
          case WARNING_LOCKED -> LOCKED;
          case STRIKE ->
            switch (event.name()) {
              case "skybeam", "burst" -> BOOM;
              case "light", "beam" -> ZAP;
              default -> SWISH;
            };
          case FIGHT_STARTED -> START;
          case VICTORY -> WON;
          case DEFEAT -> LOST;
          case SPEECH -> CHATTER;
          case PARTICLES -> event.name().equals("dust") ? THUD : TWINKLE;
          case PAUSED -> Cue.BACK.clip();
          default -> null;
        });
  }
}

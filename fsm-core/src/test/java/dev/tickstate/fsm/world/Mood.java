package dev.tickstate.fsm.world;

enum Mood {
  CALM,
  ANGRY
}

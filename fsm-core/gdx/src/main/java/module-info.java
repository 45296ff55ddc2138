/** Input, a game loop, a menu widget and saves for games made with libGDX. */
module dev.tickstate.fsm.gdx {
  requires transitive dev.tickstate.fsm;
  requires transitive gdx;
  requires static gdx.controllers.core;

  exports dev.tickstate.fsm.gdx;
}

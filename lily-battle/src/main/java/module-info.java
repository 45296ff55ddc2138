/** The rules of Lily Quest: the battle table, the world, cutscenes and bosses. */
module dev.tickstate.lily {
  requires transitive dev.tickstate.fsm;
  requires transitive dev.tickstate.fsm.files;
  requires com.google.common;

  exports dev.tickstate.lily;
  exports dev.tickstate.lily.arena;
  exports dev.tickstate.lily.battle;
  exports dev.tickstate.lily.boss;
  exports dev.tickstate.lily.script;
  exports dev.tickstate.lily.view;
}

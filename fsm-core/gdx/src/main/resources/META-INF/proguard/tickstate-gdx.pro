# A skin's JSON names this class and its fields.
-keep class dev.tickstate.fsm.gdx.MenuStyle {
  public <init>();
  public <fields>;
}

# Only a game that calls GdxControllers has this library.
-dontwarn com.badlogic.gdx.controllers.**

/**
 * Tickstate in a libGDX game: its input as commands, either kind of menu as a scene2d widget, the
 * game loop as an application, and saves in its files and preferences.
 *
 * <pre>{@code
 * public void create() {
 *   Gdx.input.setInputProcessor(new GdxInput(tracker));
 *   menu = new MenuWidget(navigator.source(Translator.none()));
 *   stage.addActor(menu);
 * }
 *
 * public void render() {
 *   for (int due = clock.advance(Gdx.graphics.getDeltaTime()); due > 0; due--) {
 *     menu.tick(tracker.tick(Bindings.menu()));
 *   }
 *   stage.draw();
 * }
 * }</pre>
 *
 * @since 0.2.0
 */
@NullMarked
package dev.tickstate.fsm.gdx;

import org.jspecify.annotations.NullMarked;

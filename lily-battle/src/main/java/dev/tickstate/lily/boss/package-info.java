/**
 * Bosses, each a chart of its own: the four that ship, the practice dummy, and what it takes to add
 * another. A chart's actions give orders through {@link dev.tickstate.lily.boss.BossControl}, and
 * the fight answers with {@link dev.tickstate.lily.boss.BossEvent}s.
 *
 * <pre>{@code
 * Boss ogre = Boss.builder("ogre", new OgreChart()).title("The Ogre").health(20).build();
 * LilyQuest quest = LilyQuest.start(7, LilySettings.story().withBoss(ogre));
 * }</pre>
 */
@NullMarked
package dev.tickstate.lily.boss;

import org.jspecify.annotations.NullMarked;

package dev.tickstate.demo.guild;

import com.google.common.collect.ImmutableMap;
import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Sprite;
import java.util.Map;
import java.util.stream.Collectors;

/** The people and animals of the guild. */
final class Figures {
  static final int SKIN_SHADOW = 0xC88860;
  static final int GINGER = 0xF09038;
  static final int SCALES = 0x48B060;

  private static final Map<Character, Integer> PALETTE = ImmutableMap.<Character, Integer>builder()
      .put('#', 0x1A1626)
      .put('s', 0xF4C49C)
      .put('S', SKIN_SHADOW)
      .put('w', 0xF6F2E8)
      .put('e', 0xB4B8C8)
      .put('n', 0x6A3E22)
      .put('b', 0x3C88D8)
      .put('B', 0x285498)
      .put('r', 0xD8404C)
      .put('R', 0x862434)
      .put('p', 0x9060D0)
      .put('P', 0x5C3894)
      .put('y', 0xFFD166)
      .put('o', GINGER)
      .put('g', SCALES)
      .put('G', 0x28704C)
      .buildOrThrow();

  private static final String PLAYER = """
      ...######...
      ..#nnnnnn#..
      .#nnnnnnnn#.
      .#nnnssssn#.
      .#nns#ss#s#.
      .#nss#ss#s#.
      ..#ssssss#..
      ...#SSSS#...
      ..#rrrrrr#..
      .#rbbbbbbb#.
      .#bBbbbbbb#.
      .#bBbbbbbb#.
      .#ssnnnynn#.
      ..#BBBBBB#..
      ..#BBBBBB#..
      """;

  /** By whether the figure is cloaked, and then by whether it faces left. */
  private static final Sprite[][] PLAYERS = {
    bothWays(PLAYER), bothWays(PLAYER.replace('b', 'e').replace('r', 'e'))
  };

  static final Sprite MASTER = sprite("""
      ......####......
      .....#eeee#.....
      ....########....
      ...#eeeeeeee#...
      ...#eessssee#...
      ...#esssssse#...
      ...#y#yyy#ys#...
      ...#ssssssss#...
      ....#ssRRss#....
      ....##SSSS##....
      ..##RRwwwwRR##..
      .#RRRyRwwRyRRR#.
      .#RRRRyRRyRRRR#.
      .#RRRRRyyRRRRR#.
      .#RRRRRyyRRRRR#.
      .#ssRRRRRRRRss#.
      """);

  static final Sprite SMITH = sprite("""
      .....######.....
      ....#ssssss#....
      ...#ssssssss#...
      ...#ssssssss#...
      ...#ss#ss#ss#...
      ...#ossSSsso#...
      ...#oooooooo#...
      ..##ooo##ooo##..
      .#ww#oooooo#ww#.
      #wwwn#oooo#nwww#
      #sswnn####nnwss#
      #ss#nnnnnnnn#ss#
      #ss#nnnnnnnn#ss#
      .###nnnyynnn###.
      ...#nnnnnnnn#...
      ...#nnnnnnnn#...
      ...#nnnnnnnn#...
      ...#nnnnnnnn#...
      ...#BBB##BBB#...
      ...#BBB##BBB#...
      ...#BBB##BBB#...
      ..############..
      """);

  static final Sprite TUTOR = sprite("""
      ........##....
      .......#pp#...
      ......#pp#....
      .....#ppp#....
      ....#ppppp#...
      ....#yyyyy#...
      .###pppppPP##.
      #pppppppppPPP#
      .##wSSSSSSw##.
      ..#w#SS#SSw#..
      ..#wSSSSSSw#..
      ..#wSSRRSww#..
      ..#ww#SS#ww#..
      .#pwppppppwP#.
      #rrrrpppppPPP#
      #rwwrpppppPPP#
      #rrrSSpppPPSS#
      .###yyyyyyy##.
      ..#ppppppPP#..
      ..#ppppppPP#..
      ..#ppppppPP#..
      .#pppppppPPP#.
      .#pppppppPPP#.
      .#yyyyyyyyyy#.
      ..##########..
      """);

  static final Sprite CAT = sprite("""
      .#...#....
      #o#.#o#...
      #ooooo#...
      #o#o#o#...
      #owrwo#...
      .#wwoo##..
      .#wwoono#.
      .#woooooo#
      .#ooonono#
      .#w#woooo#
      ..########
      """);

  static final Sprite DRAGON = sprite("""
      ......y..y........##........
      .....#y##y#......#rr#.......
      ....#gggggg#....#rrrr##.....
      .###gggggggg#..#rrRrrrr#....
      #ggggw#ggggg#..#rRrrRrrr#...
      #g#gg##ggggg#.#rrRrrRrRrr#..
      #ggggggggggg#.#rRrrRrrRr#...
      .#w#w#gggggg#.#rRrRrr###....
      ..####yyggggy##rRRr##.......
      .....#yyggggg#GrRr#y#.....#.
      .....#yygggggggggggg##...#r#
      .....#yyyggggggggggggy#.#rr#
      .....#yyygggggggggggggg#.#g#
      ......#yyyggggggGGggggg#.#g#
      ......#yyyygGgggGggggggg#gg#
      .......#yyyyGggGggggggggggg#
      ......##ggyyGggGgggggGgggG#.
      .....#wggg#wgggyGgggG#GGG#..
      .....#wggg#wggg#wgggG####...
      ......####.####.#####.......
      """);

  static final Sprite HEART = sprite("""
      rr.rr
      rrrrr
      .rrr.
      ..r..
      """);

  static final Sprite FROG = sprite("""
      ......##.##.
      .....#w###w#
      ...##ggggggg
      ..#grrrgg###
      .#gggrgwwww.
      #gGGggwww#..
      #GggG#g#g#..
      .####.#.#...
      """);

  static final Sprite SNORE = sprite("""
      wwww
      ..w.
      .w..
      wwww
      """);

  private static final Sprite LANTERN = sprite("""
      .#.
      ###
      yyy
      ywy
      ###
      """);

  private Figures() {}

  /** Draws the player with what the player owns. */
  static void player(Canvas canvas, Guild guild, int x, boolean facingLeft, boolean walking) {
    int stride = walking ? x / 5 % 2 : 0;
    int top = 73 - stride;
    int ahead = facingLeft ? -1 : 1;
    canvas.blendRect(x - 6, 91, 12, 2, 0, 0.3);
    for (int spark = 0; spark < 6 && guild.has("fury"); spark++) {
      canvas.fillRect(x - 8 + spark * 3, 88 - (guild.ticks() / 2 + spark * 7) % 20, 1, 3, 0xFF5030);
    }
    if (guild.has("has_sword")) {
      canvas.line(x - 8 * ahead, top + 2, x - 4 * ahead, top + 14, 0xF0F4FA);
    }
    canvas.fillRect(x - 3 - 2 * stride, top + 15, 3, 4 + stride, HallBackdrop.DARK_WOOD);
    canvas.fillRect(x + 1 + stride, top + 15, 3, 4, HallBackdrop.DARK_WOOD);
    canvas.draw(PLAYERS[guild.has("has_cloak") ? 1 : 0][facingLeft ? 1 : 0], x - 6, top);
    if (guild.has("has_lantern")) {
      canvas.draw(LANTERN, x + 6 * ahead - 1, top + 11);
    }
  }

  private static Sprite[] bothWays(String picture) {
    String mirrored = picture
        .lines()
        .map(row -> new StringBuilder(row).reverse())
        .collect(Collectors.joining("\n"));
    return new Sprite[] {sprite(picture), sprite(mirrored)};
  }

  private static Sprite sprite(String picture) {
    return Sprite.of(PALETTE, picture);
  }
}

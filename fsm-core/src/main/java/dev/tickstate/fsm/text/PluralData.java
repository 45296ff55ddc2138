package dev.tickstate.fsm.text;

/**
 * The plural rules of Unicode CLDR 47, under the licence in META-INF/licenses/Unicode.txt. Each
 * list of languages is followed by its forms, one line for each condition that selects a form.
 * Numbers are never written compactly here, so CLDR's tests of an exponent are left out.
 */
final class PluralData {
  static final String CARDINAL = """
      am as bn doi fa gu hi kn pcm zu
        one: i = 0
        one: n = 1
      shi
        one: i = 0
        one: n = 1
        few: n = 2..10
      ff hy kab
        one: i = 0,1
      fr
        one: i = 0,1
        many: i != 0 and i % 1000000 = 0 and v = 0
      pt
        one: i = 0..1
        many: i != 0 and i % 1000000 = 0 and v = 0
      ast de en et fi fy gl ia io yi lij nl sc sv sw ur ji
        one: i = 1 and v = 0
      he iw
        one: i = 1 and v = 0
        one: i = 0 and v != 0
        two: i = 2 and v = 0
      cs sk
        one: i = 1 and v = 0
        few: i = 2..4 and v = 0
        many: v != 0
      ro
        one: i = 1 and v = 0
        few: v != 0
        few: n = 0
        few: n != 1 and n % 100 = 1..19
      pl
        one: i = 1 and v = 0
        few: v = 0 and i % 10 = 2..4 and i % 100 != 12..14
        many: v = 0 and i != 1 and i % 10 = 0..1
        many: v = 0 and i % 10 = 5..9
        many: v = 0 and i % 100 = 12..14
      ca it lld pt_PT scn vec
        one: i = 1 and v = 0
        many: i != 0 and i % 1000000 = 0 and v = 0
      br
        one: n % 10 = 1 and n % 100 != 11,71,91
        two: n % 10 = 2 and n % 100 != 12,72,92
        few: n % 10 = 3..4,9 and n % 100 != 10..19,70..79,90..99
        many: n != 0 and n % 1000000 = 0
      lt
        one: n % 10 = 1 and n % 100 != 11..19
        few: n % 10 = 2..9 and n % 100 != 11..19
        many: f != 0
      be
        one: n % 10 = 1 and n % 100 != 11
        few: n % 10 = 2..4 and n % 100 != 12..14
        many: n % 10 = 0
        many: n % 10 = 5..9
        many: n % 100 = 11..14
      si
        one: n = 0,1
        one: i = 0 and f = 1
      ak bho csw guw ln mg nso pa ti wa
        one: n = 0..1
      tzm
        one: n = 0..1
        one: n = 11..99
      af an asa az bal bem bez bg brx ce cgg chr ckb dv ee el eo eu fo fur gsw ha haw hu jgo jmc
      ka kaj kcg kk kkj kl ks ksb ku ky lb lg mas mgo ml mn mr nah nb nd ne nn nnh no nr ny nyn
      om or os pap ps rm rof rwk saq sd sdh seh sn so sq ss ssy st syr ta te teo tig tk tn tr ts
      ug uz ve vo vun wae xh xog
        one: n = 1
      da
        one: n = 1
        one: t != 0 and i = 0,1
      gd
        one: n = 1,11
        two: n = 2,12
        few: n = 3..10,13..19
      es
        one: n = 1
        many: i != 0 and i % 1000000 = 0 and v = 0
      iu naq sat se sma smi smj smn sms
        one: n = 1
        two: n = 2
      mt
        one: n = 1
        two: n = 2
        few: n = 0
        few: n % 100 = 3..10
        many: n % 100 = 11..19
      ga
        one: n = 1
        two: n = 2
        few: n = 3..6
        many: n = 7..10
      is
        one: t = 0 and i % 10 = 1 and i % 100 != 11
        one: t % 10 = 1 and t % 100 != 11
      mk
        one: v = 0 and i % 10 = 1 and i % 100 != 11
        one: f % 10 = 1 and f % 100 != 11
      bs hr sr
        one: v = 0 and i % 10 = 1 and i % 100 != 11
        one: f % 10 = 1 and f % 100 != 11
        few: v = 0 and i % 10 = 2..4 and i % 100 != 12..14
        few: f % 10 = 2..4 and f % 100 != 12..14
      ru uk
        one: v = 0 and i % 10 = 1 and i % 100 != 11
        few: v = 0 and i % 10 = 2..4 and i % 100 != 12..14
        many: v = 0 and i % 10 = 0
        many: v = 0 and i % 10 = 5..9
        many: v = 0 and i % 100 = 11..14
      gv
        one: v = 0 and i % 10 = 1
        two: v = 0 and i % 10 = 2
        few: v = 0 and i % 100 = 0,20,40,60,80
        many: v != 0
      dsb hsb
        one: v = 0 and i % 100 = 1
        one: f % 100 = 1
        two: v = 0 and i % 100 = 2
        two: f % 100 = 2
        few: v = 0 and i % 100 = 3..4
        few: f % 100 = 3..4
      sl
        one: v = 0 and i % 100 = 1
        two: v = 0 and i % 100 = 2
        few: v = 0 and i % 100 = 3..4
        few: v != 0
      ceb fil tl
        one: v = 0 and i = 1,2,3
        one: v = 0 and i % 10 != 4,6,9
        one: v != 0 and f % 10 != 4,6,9
      lv prg
        zero: n % 10 = 0
        zero: n % 100 = 11..19
        zero: v = 2 and f % 100 = 11..19
        one: n % 10 = 1 and n % 100 != 11
        one: v = 2 and f % 10 = 1 and f % 100 != 11
        one: v != 2 and f % 10 = 1
      lag
        zero: n = 0
        one: i = 0,1 and n != 0
      blo ksh
        zero: n = 0
        one: n = 1
      kw
        zero: n = 0
        one: n = 1
        two: n % 100 = 2,22,42,62,82
        two: n % 1000 = 0 and n % 100000 = 1000..20000,40000,60000,80000
        two: n != 0 and n % 1000000 = 100000
        few: n % 100 = 3,23,43,63,83
        many: n != 1 and n % 100 = 1,21,41,61,81
      ar ars
        zero: n = 0
        one: n = 1
        two: n = 2
        few: n % 100 = 3..10
        many: n % 100 = 11..99
      cy
        zero: n = 0
        one: n = 1
        two: n = 2
        few: n = 3
        many: n = 6
      """;

  static final String ORDINAL = """
      be
        few: n % 10 = 2,3 and n % 100 != 12,13
      uk
        few: n % 10 = 3 and n % 100 != 13
      tk
        few: n % 10 = 6,9
        few: n = 10
      kk
        many: n % 10 = 6
        many: n % 10 = 9
        many: n % 10 = 0 and n != 0
      it lld sc scn vec
        many: n = 11,8,80,800
      lij
        many: n = 11,8,80..89,800..899
      mk
        one: i % 10 = 1 and i % 100 != 11
        two: i % 10 = 2 and i % 100 != 12
        many: i % 10 = 7,8 and i % 100 != 17,18
      az
        one: i % 10 = 1,2,5,7,8
        one: i % 100 = 20,50,70,80
        few: i % 10 = 3,4
        few: i % 1000 = 100,200,300,400,500,600,700,800,900
        many: i = 0
        many: i % 10 = 6
        many: i % 100 = 40,60,90
      ka
        one: i = 1
        many: i = 0
        many: i % 100 = 2..20,40,60,80
      en
        one: n % 10 = 1 and n % 100 != 11
        two: n % 10 = 2 and n % 100 != 12
        few: n % 10 = 3 and n % 100 != 13
      sv
        one: n % 10 = 1,2 and n % 100 != 11,12
      bal fil fr ga hy lo ro ms vi tl
        one: n = 1
      gd
        one: n = 1,11
        two: n = 2,12
        few: n = 3,13
      ca
        one: n = 1,3
        two: n = 2
        few: n = 4
      hu
        one: n = 1,5
      as bn
        one: n = 1,5,7,8,9,10
        two: n = 2,3
        few: n = 4
        many: n = 6
      or
        one: n = 1,5,7..9
        two: n = 2,3
        few: n = 4
        many: n = 6
      ne
        one: n = 1..4
      kw
        one: n = 1..4
        one: n % 100 = 1..4,21..24,41..44,61..64,81..84
        many: n = 5
        many: n % 100 = 5
      sq
        one: n = 1
        many: n % 10 = 4 and n % 100 != 14
      mr
        one: n = 1
        two: n = 2,3
        few: n = 4
      gu hi
        one: n = 1
        two: n = 2,3
        few: n = 4
        many: n = 6
      blo
        zero: i = 0
        one: i = 1
        few: i = 2,3,4,5,6
      cy
        zero: n = 0,7,8,9
        one: n = 1
        two: n = 2
        few: n = 3,4
        many: n = 5,6
      """;

  private PluralData() {}
}

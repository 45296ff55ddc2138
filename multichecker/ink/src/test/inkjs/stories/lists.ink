LIST Kettle = (cold), warm, boiling = 10
LIST Bag = (rope), (lamp), key, map
LIST Door = shut, ajar
VAR pocket = ()
VAR apples = false
VAR count = 2
- (top)
{Kettle}; {Bag}; {pocket}; all {LIST_ALL(Bag)}; not {LIST_INVERT(Bag)}; could be {LIST_ALL(pocket)}.
+ [Heat]
  ~ Kettle++
+ [Cool]
  ~ Kettle = Kettle(1)
+ [Empty the bag]
  ~ Bag = ()
+ {Bag} [Pocket one]
  ~ move(Bag, pocket, LIST_RANDOM(Bag))
+ [Fill the bag]
  ~ Bag += LIST_RANGE(LIST_ALL(Bag), lamp, key)
+ [Mix]
  ~ pocket += (Door.ajar, warm)
+ {pocket} [Drop the least]
  ~ pocket -= LIST_MIN(pocket)
+ [Pick an apple]
  ~ apples++
+ [Count]
  ~ count = count > 1
- {apples} and {count}, {LIST_COUNT(pocket ^ (rope, ajar))}, {LIST_VALUE(Kettle)}.
{top < 15: -> top}
-> END
=== function move(ref from, ref to, item)
~ from -= item
~ to += item

# title: Every form of tag
# author: nobody
VAR cost = 5
EXTERNAL tell_game(value)
EXTERNAL ask_game(number)
-> pier
=== pier
# above a knot
# and another
A line. # after # twice #tight
# above a line
Another. # cost {cost} # {cost > 3: dear|cheap} # {&red|green}-{~a|b|c}.png
Half <> # before glue
<> and half. # after glue
{cost > 3: Inside # a branch} outside.
An escaped \# is no tag. # but \# this is
# before a call
~ tell_game(cost)
{sign()} # after a function
# with no line before the choices
* Both # shared [label # of the label] reply # of the reply
* [Bracketed # price {cost * 2} # {cost}]
* [Outside] # of an empty reply
* [Two for {2 * ask_game(cost)} # asked {ask_game(1)}]
* [{sign()} and more # from a function]
* [# only a tag]
+ {cost > 8} [Leave]
  # with no line before the end
  -> END
- # on a gather
~ cost++
-> pier
=== function sign()
A sign

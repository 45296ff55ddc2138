VAR gold = 200
VAR oil = 0.5
VAR apples = false
VAR count = 2
VAR guest = "stranger"
LIST Bag = (rope), lamp
-> END

=== equality
{gold == 200} {gold != 200} {oil == 0.5}
{gold:
- 199: Less.
- 200: Exactly.
}
-> END

=== rounding
{FLOOR(oil * 3)} {CEILING(oil * 3)} {INT(oil * 3)}
-> END

=== printing
{oil * 6} {oil / 5000} {gold * gold * gold * gold * gold}
-> END

=== retyping
~ apples++
~ count = count > 1
Once.
~ apples--
~ count = count + 4
Twice.
-> END

=== emptying
~ Bag -= rope
Emptied.
It could hold {LIST_ALL(Bag)}.
-> END

=== dice
{RANDOM(1, 1000000)} {~a|b|c|d|e|f}
-> dice

=== greet(name, coins, kind)
{name} gives {coins / 2} to the {guest}{kind:, kindly}.
~ guest = name
Now it is {guest}.
-> END

=== spend
~ gold = gold - 250
+ {gold < 0} [Beg] -> END
+ [Leave] -> END

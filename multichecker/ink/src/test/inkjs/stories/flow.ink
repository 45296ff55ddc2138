CONST LIMIT = 3
VAR visits = 0
VAR next = -> market.stalls
VAR name = "nobody"
-> gate("north", 2)
=== gate(side, guards)
The {side} gate has {guards} guards and {fibonacci(guards + 6)} crows.
- (top)
* (asked) "Who goes there?"[] you ask. -> top
* {asked} [Bribe them] -> toll(visits) -> top
* [Wait] {Nothing.|Still nothing.} -> top
* -> next
=== toll(ref paid)
~ temp before = paid
~ raise(paid)
+ [Pay] It goes from {before} to {paid}. ->->
+ [Run] ->-> market
=== market
= entrance
It is turn {TURNS()}, {TURNS_SINCE(-> gate.asked)} after asking and {TURNS_SINCE(-> gate)} after the gate.
-> stalls
= stalls
~ visits++
~ name = "{&Ann|Bo|Cy} the {visits}"
{stalls > LIMIT * 2: -> night}
<- stall("fish", -> stalls)
<- stall("salt", -> entrance)
<- crier
+ {CHOICE_COUNT() < LIMIT} [Look round] -> stalls
+ -> night
=== stall(goods, -> back)
* [Buy {goods}]
  ** One[.] of them, says {name}.
  ** Two
     *** [Wrapped] <> wrapped.
     *** ->
  -- (sold) Sold {sold} times, {READ_COUNT(-> sold)} in all.
  -> back
=== crier
{shuffle stopping:
- Fresh fish!
- Fine salt!
- Going home.
}
-> DONE
=== night
{visits:
- 1: Once.
- 200: Never.
- else: {name ? "Ann": With Ann.|Alone.}
}
~ SEED_RANDOM(visits)
{RANDOM(1, 1000)} {RANDOM(1, 1000)} stars.
-> END
=== function raise(ref amount)
~ add(amount, 199)
=== function add(ref amount, more)
~ amount += more
=== function fibonacci(n)
{n < 2:
  ~ return n
}
~ return fibonacci(n - 1) + fibonacci(n - 2)

// Compile with: inklecate -o keeper.ink.json keeper.ink
VAR gold = 3
VAR oil = 0.5
VAR trusted = false
VAR dark = true
VAR guest = "stranger"
EXTERNAL ring_bell()
EXTERNAL toll(boats)

-> door

=== door ===
{door == 1: A lamp turns above the rocks.|The keeper looks up again.}
What brings you, {guest}? # speaker: Keeper # face: tired
- (ask)
* [Ask about the light]
  It eats oil. I have {oil} of a barrel. # speaker: Keeper
  ~ oil = oil + 0.1
  ~ trusted = true
  ~ guest = "friend"
  -> ask
+ [Buy a bed # lock: gold >= 5 and trusted # reason: Five gold, and only for friends.]
  ~ gold = gold - 5
  You have {gold} gold left.
  -> END
+ [Ring the bell]
  You take the rope.
  ~ ring_bell()
  The toll is {toll(2)}, and you have {gold}.
  -> ask
+ [Leave]
  -> END

=== tower ===
= stairs
Ninety steps go up.
-> END

=== whirlpool ===
~ oil = oil
-> whirlpool

=== function toll(boats) ===
~ return boats

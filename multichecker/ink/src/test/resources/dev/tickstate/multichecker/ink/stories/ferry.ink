// The saves of 0.2.0 beside this folder were made in this story, so it cannot change.
VAR fare = 2
VAR name = "nobody"
LIST Cargo = (goat), wolf, cabbage
-> landing(3) ->
The far bank, with {Cargo}.
-> END

=== landing(trips)
~ name = "Ada"
The ferry has {trips} trips left. # speaker: Ferryman
Who goes next?
- (load)
<- gossip(-> load)
* [The wolf]
  ~ Cargo += wolf
  ~ fare += trips
  {name} now owes {fare}.
  -> load
* [The cabbage]
  ~ Cargo += cabbage
  -> load
* ->
  Off we go.
  ->->

=== gossip(-> back)
* [Ask the news] There is none. -> back

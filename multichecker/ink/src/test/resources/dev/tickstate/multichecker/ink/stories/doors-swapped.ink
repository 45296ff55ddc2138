VAR gold = 1
-> doors
=== doors
Two doors.
- (again)
* [Right] A garden.
  -> again
* [Left] A tiger.
  -> again
+ [Wait] -> again

=== silent
+ [Down] The cellar.
+ [Up] The roof.
- -> END

=== toll
+ {gold > 0} [Pay] -> END

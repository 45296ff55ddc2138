VAR gold = 1
-> doors
=== doors
Two doors.
- (again)
* [Left] A tiger.
  -> again
* [Right] A garden.
  -> again
+ [Wait] -> again

=== silent
+ [Up] The roof.
+ [Down] The cellar.
- -> END

=== toll
+ {gold > 0} [Pay] -> END

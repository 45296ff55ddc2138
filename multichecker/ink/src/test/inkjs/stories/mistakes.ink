// Each way out is a mistake that the compiler lets through.
VAR nowhere = 0
Pick one.
+ [Run out] -> loose
+ [Stay in a tunnel] -> loose ->
+ [Leave no tunnel] ->->
+ [Go to a number] -> nowhere
+ [Read too early] {later} is what it holds.
  ~ temp later = 4
  -> END
=== loose
The last line. # with a tag
* {nowhere} [Never] -> END

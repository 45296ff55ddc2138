VAR gold = 10
VAR cost = 5
VAR password = ""
EXTERNAL price()
EXTERNAL trip()
-> END

=== fallback
Well?
* [Stay] -> fallback
* -> done

=== done
Done.
-> END

=== inside
+ [Buy # lock: gold >= {cost} # reason: It costs {cost}.] -> done

=== outside
+ [Buy] # lock: gold >= {cost} # reason: It costs {cost}.
  -> done
+ [Look]
  It is dear.
  # lock: never
  -> done

=== priced
Apples!
* [Two for {2 * price()}] -> done
* {price() < 3} [A bargain] -> done

=== counter
Yes?
+ {gold >= 10} [Buy]
  ~ gold -= 10
  -> done
+ [{&Chat|Talk} about {gold} gold] -> counter
+ {password == "swordfish"} [Enter] -> done
+ [Leave] -> END

=== stalls
<- stall("rope", 4)
<- stall("lamp", 9)
<- stall("map", 2)
{gold > 20:
  + [Buy the shop] -> done
}
-> DONE

=== stall(ware, worth)
+ {gold >= worth} [Buy the {ware}] You have the {ware}.
  -> END

=== toll
Pay up.
+ {gold >= 10} [Pay] -> done
+ -> thrown_out

=== silent_toll
+ {gold >= 10} [Pay] -> done
+ -> thrown_out

=== thrown_out
Out you go.
-> END

=== tagged
First. # one
# two
+ [On]
  # three
  -> END

=== wire
You step forward.
~ trip()
Nothing happens.
-> END

=== alarm
Bells ring.
-> END

=== mirror
~ temp x = 1
-> reflect(x)

=== reflect(ref x)
It is {x}.
-> END

constants: {nap: 180}
states:
  asleep: {entry: say("Zzz")}
  hunting:
    does: [say("Hoo!"), dive, pause: 60, say("Got one")]
rows:
  - {from: asleep, after: nap, to: hunting}
  - {from: hunting, outcome: success, to: asleep}

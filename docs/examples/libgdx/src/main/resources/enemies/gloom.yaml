# A gloom wanders, gives fair warning and hops at the hero. Edit this while you play.
# Foe.words() lists the words that these files can use.
constants: {sight: 90, shiver: 32}
tasks:
  notice:
    until_success: [pause: 40..136, condition: on_floor & across < sight & above < 70]
  pounce:
    by_weight:
      - {weight: 3, task: [hop(4), land]}
      - {weight: 1, when: across < 50, repeat: [hop(2.5), land], times: 2}
states:
  alive:
    states:
      hunting:
        does:
          repeat:
            - pose(calm)
            - race: [roam, notice]
            - pose(warning)
            - pause: shiver
            - pose(leaping)
            - pounce
      hurt: {mount: parts/hurt}
  gone: {kind: final, entry: vanish}
rows:
  - {from: hunting, on: struck, to: hurt}
  - {from: hurt/recovered, to: hunting}
  - {from: hurt/beaten, to: gone}
  - {from: alive, on: flash, when: in_the_light, to: gone}
  - {from: alive, when: sunk, to: gone}

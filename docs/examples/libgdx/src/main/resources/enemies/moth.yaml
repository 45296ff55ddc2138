# A moth circles above the hero, gives fair warning and swoops. Edit this while you play.
constants: {sight: 90, shiver: 32, speed: 1.7}
tasks:
  notice:
    until_success: [pause: 80..176, condition: across < sight & above < 70]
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
            - swoop(speed)
            - {task: drift, timeout: 44}
      hurt: {mount: parts/hurt, with: {stun: 12}}
  gone: {kind: final, entry: vanish}
rows:
  - {from: hunting, on: struck, to: hurt}
  - {from: hurt/recovered, to: hunting}
  - {from: hurt/beaten, to: gone}
  - {from: alive, on: flash, when: in_the_light, to: gone}
  - {from: alive, when: sunk, to: gone}

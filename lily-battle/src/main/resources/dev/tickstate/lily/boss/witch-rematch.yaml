# The Witch fills the floor with light. Her ward drops for the skybeam, and for a comet that can be returned.
# Times are ticks, 60 a second. Lengths are pixels, and speeds are pixels a tick.
about: {title: lily.boss.witch-rematch, like: witch, health: 110, phases: 3, par: 110}

tasks:
  drift: [hint(""), guard, keep_away(2.8), finish, stand(cast)]

  # Spells to dodge.
  flood: [stand(cast), hint("lily.hint.tide"), tide(60), finish, hint(""), pause: 10]
  spark: ["mark(17, 44)", pause: 24]
  footsteps: [stand(cast), hint("lily.hint.marks"), {repeat: spark, times: 4}, finish, hint("")]
  spokes: ["beams(9, 40, 46)", finish, pause: 8, turn(20)]
  wheel: [stand(windup), {repeat: spokes, times: 3}]
  ripples: [stand(windup), "burst(30, 46)", "shockwave(66, 62)", finish, pause: 10]
  starfall: [stand(cast), {repeat: ["scatter(5, 16, 54)", spark], times: 4}, finish]

  # Her two openings.
  sky:
    - drift
    - hint("lily.hint.charge")
    - skybeam(110, 22)
    - beams(3, 28, 50)
    - pause: 110
    - pose(attack)
    - drop_guard
    - hint("lily.hint.release")
    - pause: 46
    - stand(stunned)
    - hint("lily.hint.open")
    - pause: 100
  comet:
    - drift
    - hint("lily.hint.comet")
    - aim(46)
    - finish
    - pose(attack)
    - drop_guard
    - shoot(orb, 2.8)
    - wait_until: shots == 0
  opening:
    by_weight:
      - {task: sky, weight: 3}
      - {task: comet, when: distance > 70, weight: 2}

states:
  ready: {entry: [stand(idle), guard]}
  next: {kind: choice}
  casting:
    entry: [guard, hint("")]
    states:
      breeze:
        does:
          - by_weight:
              - {task: ripples, when: distance < 60, weight: 3}
              - {task: flood, weight: 2}
              - {task: footsteps, weight: 2}
          - opening
      gale:
        does:
          - by_weight:
              - {task: ripples, when: distance < 60, weight: 3}
              - {task: footsteps, weight: 2}
          - drift
          - by_weight:
              - {task: wheel, weight: 3}
              - {task: flood, when: at_wall, weight: 3}
              - {task: flood, weight: 1}
          - opening
      storm:
        does:
          - {always_succeed: {task: ripples, when: distance < 60}}
          - drift
          - shuffled_sequence: [starfall, wheel, flood]
          - opening
  roar: {entry: roar}
  dazzled: {entry: [stand(stunned), hint("lily.hint.open")]}

rows:
  - {from: ready, after: 50, to: next}
  - {from: next, when: wounded, to: roar}
  - {from: next, when: phase == 1, to: breeze}
  - {from: next, when: phase == 2, to: gale}
  - {from: next, to: storm}
  - {from: [breeze, gale, storm], outcome: [success, failure], to: next}
  - {from: roar, after: 70, to: next}
  - {from: casting, on: shot_taken, to: dazzled}
  - {from: dazzled, after: 90, to: next}
